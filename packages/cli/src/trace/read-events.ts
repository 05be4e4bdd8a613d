import { isDeepStrictEqual } from "node:util";
import { checkEvent, errorAt } from "@fcs-monitor/core";
import type { IterationEvent } from "@fcs-monitor/monitor";
import { parseObject } from "@fcs-monitor/protocol";
import { inputLimits } from "../limits.ts";
import { readLines } from "../lines.ts";
import { Census } from "./census.ts";
import { type Begin, listed, NO_NUMBER, type Push, type ReadOptions } from "./reader.ts";
import { type Source, within } from "./source.ts";

/** Reads JSON Lines, as `watch` takes them, and returns notes for the user. */
export async function readEvents(
  sources: Source[],
  begin: Begin,
  { encoding }: ReadOptions,
): Promise<string[]> {
  const census = new Census();
  let missing: string[] | undefined;
  const options = await eachEvent(sources, encoding, (event) => {
    checkEvent(event);
    census.add(String(event.chain), event.iteration);
    // A summary event comes from cells that were imputed, whatever its values are.
    missing ??= event.evidence ? [] : Object.keys(event.values ?? {});
    missing = missing.filter((name) => event.values?.[name] === null);
  });
  const push = await begin({ kind: "events", extent: census.extent, options });
  await eachEvent(sources, encoding, (event) => {
    for (const name of missing ?? []) delete event.values?.[name];
    push(event);
  });
  return listed(NO_NUMBER, missing ?? []);
}

/** Returns the options of the files' first lines, if they have them. */
async function eachEvent(
  sources: Source[],
  encoding: string | undefined,
  push: Push,
): Promise<unknown> {
  let options: unknown;
  for (const source of sources) {
    let count = 0;
    const take = (record: Record<string, unknown>): void => {
      if ("get" in record) return;
      if (count++ > 0 || !("options" in record)) push(record as unknown as IterationEvent);
      else if (options === undefined) options = record.options;
      else if (!isDeepStrictEqual(options, record.options)) {
        throw new Error("the options differ from an earlier file's, so this is another run");
      }
    };
    await within(source.name, async () => {
      for await (const line of readLines(source.bytes(), { encoding })) {
        try {
          const text = line.text();
          if (text.trim() !== "") take(parseObject(text, inputLimits.parts));
        } catch (error) {
          throw errorAt(`line ${line.number}`, error);
        }
      }
    });
  }
  return options;
}
