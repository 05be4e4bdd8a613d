import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { configure } from "./configure.ts";
import type { CsvTable } from "./csv-table.ts";
import { NumberReader } from "./numbers.ts";
import { type Begin, listed, NO_NUMBER, type ReadOptions } from "./reader.ts";
import type { Series } from "./series.ts";
import { Sorter } from "./sorter.ts";
import { within } from "./source.ts";
import { type Survey, Surveyor } from "./survey.ts";

/** Characters that are surveyed of each file, in the hope that the rest is like them. */
const GLANCE = 2 ** 20;

/** Reads tables of any layout as one run, and returns notes for the user. */
export async function readTables(
  tables: CsvTable[],
  begin: Begin,
  options: ReadOptions,
): Promise<string[]> {
  const notes = tables.length > 1 ? await tellChainsApart(tables, options) : [];
  // In iteration order, the first rows tell all that a whole pass would, which saves that pass.
  const guess = await survey(tables, options, GLANCE);
  const tried =
    guess.extent.chains.length > 1
      ? await play(tables, guess, begin, options).catch(() => undefined)
      : undefined;
  const found = tried?.found ?? (await survey(tables, options));
  const right = tried && isDeepStrictEqual(found, guess);
  return [...notes, ...(right ? tried : await play(tables, found, begin, options)).notes];
}

/** Runs of one chain that were saved apart all call it chain 1, or nothing. */
async function tellChainsApart(tables: CsvTable[], options: ReadOptions): Promise<string[]> {
  const starts = new Set<string>();
  for (const table of tables) {
    const { chains, first } = (await survey([table], options, GLANCE)).extent;
    if (chains.length > 1) return [];
    starts.add(`${chains[0]} ${first}`);
  }
  if (starts.size > 1) return [];
  const numbered = tables.map((table, at) => {
    table.ownChain = at + 1;
    return `${at + 1} is ${basename(table.source.name)}`;
  });
  return listed("Each file is taken as one chain", numbered);
}

async function survey(
  tables: CsvTable[],
  { decimal }: ReadOptions,
  most?: number,
): Promise<Survey> {
  const surveyor = new Surveyor();
  for (const table of tables) {
    const numbers = new NumberReader(table, decimal);
    const visit = (): void =>
      surveyor.add(table, table.chain(), numbers.iteration(), table.series());
    await within(table.source.name, () => table.eachRow(visit, most));
  }
  return surveyor.survey;
}

/** Judges the run that a survey describes, and surveys it in full on the way. */
async function play(
  tables: CsvTable[],
  { extent, started, series, empty, counters }: Survey,
  begin: Begin,
  { decimal, variables = {} }: ReadOptions,
): Promise<{ found: Survey; notes: string[] }> {
  const push = await begin({ kind: "table", extent });
  const configured = configure(series, variables);
  if (configured.names.length === 0) throw new Error("the table has no series of numbers to judge");

  // One object serves all events, since making one of many keys costs more than reading a row.
  const values: Record<string, number | null> = Object.fromEntries(
    configured.names.map((name) => [name, null]),
  );
  const names = Object.keys(values);
  const sorter = new Sorter(extent, names, (chain, iteration, row) => {
    for (let at = 0; at < names.length; at++) {
      values[names[at]] = Number.isNaN(row[at]) ? null : row[at];
    }
    const evidence = iteration === extent.first ? configured.evidence : {};
    push({ chain, iteration, values, evidence });
  });

  const places = new Map(names.map((name, at) => [name, at]));
  const surveyor = new Surveyor();
  const unread = new Set<string>();
  for (const table of tables) {
    const numbers = new NumberReader(table, decimal);
    const read = rowReader(table, numbers, places);
    await within(table.source.name, async () => {
      await table.eachRow(() => {
        table.addUnread(unread);
        const series = table.series();
        const { places, values } = read(series);
        const chain = table.chain();
        const iteration = numbers.iteration();
        const isStart = started && iteration === 0;
        if (places.length > 0 && !isStart) sorter.add(chain, iteration, places, values);
        surveyor.add(table, chain, iteration, series);
      });
      numbers.finish();
    });
  }
  sorter.finish();
  const notes = [
    ...(started ? [`Left out: iteration 0, which holds ${started}'s starting values.`] : []),
    ...listed(NO_NUMBER, empty),
    ...listed("Left out, as it counts the rows", counters),
    ...configured.notes,
    ...listed("Not read", [...unread]),
  ];
  return { found: surveyor.survey, notes };
}

interface RowValues {
  columns: number[];
  places: number[];
  values: number[];
}

/** Reads the current row's values of the series that have a place. */
function rowReader(
  table: CsvTable,
  numbers: NumberReader,
  places: Map<string, number>,
): (series: readonly Series[]) => RowValues {
  const kinds = new Map<readonly Series[], RowValues>();
  return (series) => {
    let row = kinds.get(series);
    if (!row) {
      const columns = table.columns.values.filter((_, at) => places.has(series[at].name));
      row = { columns, places: series.flatMap(({ name }) => places.get(name) ?? []), values: [] };
      kinds.set(series, row);
    }
    for (let at = 0; at < row.columns.length; at++) row.values[at] = numbers.read(row.columns[at]);
    return row;
  };
}
