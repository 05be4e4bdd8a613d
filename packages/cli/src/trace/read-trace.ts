import { FORMAT } from "@fcs-monitor/protocol";
import { strictDecoder } from "../decode.ts";
import { findColumns } from "./columns.ts";
import { CsvTable, MOST_IN_ROW } from "./csv-table.ts";
import { readEvents } from "./read-events.ts";
import { readLogs } from "./read-logs.ts";
import { readTables } from "./read-tables.ts";
import type { Begin, ReadOptions } from "./reader.ts";
import { type Source, within } from "./source.ts";

const LOG = new RegExp(`^\\uFEFF?\\{.*"format": *"${FORMAT}"`);
const ADVICE =
  "pass --encoding with the name of its encoding, such as windows-1252, " +
  "or export it as CSV if it is not text (.dta, .sav, .xlsx)";

/** Reads files as one run, and returns notes for the user. Their first lines tell their kind. */
export async function readTrace(
  sources: Source[],
  begin: Begin,
  options: ReadOptions,
): Promise<string[]> {
  const kinds = new Map<string, string>();
  const tables: CsvTable[] = [];
  for (const source of sources) {
    const kind = await within(source.name, async () => {
      const bytes = await headOf(source);
      // A log is in UTF-8, whatever the input of `watch` was.
      if (LOG.test(bytes.toString())) return "a log";
      const head = strictDecoder(options.encoding, ADVICE)(bytes);
      if (head.trim() === "") throw new Error("the file is empty");
      if (/^\s*\{/.test(head)) return "JSON Lines";
      tables.push(new CsvTable(source, findColumns(head, sources.length > 1), options.encoding));
      return "a table";
    });
    kinds.set(kind, `${source.name} is ${kind}`);
  }
  if (kinds.size > 1) {
    throw new Error(`${[...kinds.values()].join(", and ")}; the files of a run are of one kind`);
  }
  if (tables.length > 0) return readTables(tables, begin, options);
  const notes = await (kinds.has("a log") ? readLogs : readEvents)(sources, begin, options);
  return options.decimal ? [...notes, "--decimal does not apply, as this is not a table."] : notes;
}

async function headOf(source: Source): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source.bytes()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_IN_ROW) break;
  }
  return Buffer.concat(chunks);
}
