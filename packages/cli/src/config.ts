import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { errorAt } from "@fcs-monitor/core";
import type { RuleOptions } from "@fcs-monitor/monitor";
import { type Options, parseObject, toOptions } from "@fcs-monitor/protocol";
import { decodeText, strictDecoder, UTF8 } from "./decode.ts";
import { inputLimits } from "./limits.ts";

/** Reads a JSON file, or the default export of a JavaScript module. */
export async function readConfig(
  path: string,
  encoding?: string,
  overRule?: RuleOptions,
): Promise<Options> {
  try {
    const bytes = await readFile(path);
    if (!/\.[cm]?[jt]s$/i.test(path)) {
      return toOptions(parseObject(decodeText(bytes, encoding), inputLimits.parts), overRule);
    }
    // Node would replace the bytes that it cannot read.
    strictDecoder(UTF8, "save the module as UTF-8")(bytes);
    return toOptions((await import(pathToFileURL(path).href)).default, overRule);
  } catch (error) {
    throw errorAt(path, error);
  }
}
