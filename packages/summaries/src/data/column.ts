import { counted, type Data, isRecord, kindOf, type Level, own, quote } from "@fcs-monitor/core";
import { Numbers } from "../cells/numbers.ts";
import { Levels } from "./levels.ts";
import { dropNaN } from "./rows.ts";

/** Nothing that is shown of the observed values rests on fewer cells than this. */
export const FEWEST_SHOWN = 5;

/** A private copy of one column of the data. */
export interface Column {
  name: string;
  /** Numbers or level codes, with NaN where missing. */
  values: Float64Array;
  /** The rows that are missing, in order. */
  missing: Int32Array;
  levels?: Levels;
  /** The observed range. */
  minimum: number;
  maximum: number;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isEmpty(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** A table in either form as columns of one length. A key that a row lacks is an empty cell. */
export function toColumns(table: Data, owner = "data"): Record<string, ArrayLike<unknown>> {
  const entries = Array.isArray(table) ? columnsOfRows(table, owner) : Object.entries(table);
  for (const [name, cells] of entries) {
    const [firstName, first] = entries[0];
    const column = `Column ${quote(name)} of ${owner}`;
    if (!isArrayLike(cells))
      throw new Error(`${column} is ${kindOf(cells)}, not an array of cells`);
    if (cells.length !== first.length) {
      const rows = counted(cells.length, "row");
      throw new Error(`${column} has ${rows}, but ${quote(firstName)} has ${first.length}`);
    }
  }
  return Object.fromEntries(entries);
}

function columnsOfRows(rows: readonly unknown[], owner: string): [string, unknown[]][] {
  const columns = new Map<string, unknown[]>();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!isRecord(row)) {
      throw new Error(
        `A row of ${owner} is ${kindOf(row)}, not an object with a key for each column`,
      );
    }
    for (const name of Object.keys(row)) {
      let cells = columns.get(name);
      if (!cells) {
        cells = new Array(rows.length);
        columns.set(name, cells);
      }
      cells[at] = row[name];
    }
  }
  return [...columns];
}

function findLevels(name: string, cells: ArrayLike<unknown>): Levels | undefined {
  if (!Array.isArray(cells)) return undefined;
  const found = new Set<string | boolean>();
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (typeof cell === "string" || typeof cell === "boolean") found.add(cell);
  }
  return found.size > 0 ? new Levels(name, [...found].sort()) : undefined;
}

/** Copies and checks one column. `declared` makes it categorical. */
function readColumn(name: string, cells: ArrayLike<unknown>, declared?: readonly Level[]): Column {
  const levels = declared ? new Levels(name, declared) : findLevels(name, cells);
  const values = new Float64Array(cells.length);
  const missing: number[] = [];
  let minimum = Number.POSITIVE_INFINITY;
  let maximum = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (isEmpty(cell)) {
      values[row] = Number.NaN;
      missing.push(row);
      continue;
    }
    const value = (levels ? levels.codeOf(cell) : cell) as number;
    if (!Number.isFinite(value)) {
      const problem = declared
        ? `holds ${kindOf(cell)} that is not one of its ${counted(declared.length, "level")}`
        : levels
          ? "mixes text with other values; write missing cells as null"
          : `holds ${kindOf(cell)}, which is not a finite number; convert it, or set it to false in variables`;
      throw new Error(`Column ${quote(name)} of data ${problem}`);
    }
    values[row] = value;
    if (value < minimum) minimum = value;
    if (value > maximum) maximum = value;
  }
  return { name, values, missing: new Int32Array(missing), levels, minimum, maximum };
}

/** Copies and checks the whole table. A column that is left out may hold anything, such as dates. */
export function readData(
  data: Data,
  variables: Record<string, { levels?: readonly Level[] } | false>,
): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const [name, cells] of Object.entries(toColumns(data))) {
    const options = own(variables, name);
    try {
      columns.set(name, readColumn(name, cells, (options || undefined)?.levels));
    } catch (error) {
      if (options !== false) throw error;
    }
  }
  return columns;
}

export function observedCount({ values, missing }: Column): number {
  return values.length - missing.length;
}

/** A copy of a column's observed values, in row order. */
export function observedValues(column: Column): Float64Array {
  return dropNaN(column.values, new Float64Array(observedCount(column)));
}

/** A column's observed values, sorted. */
export function observedOf(column: Column): Numbers {
  return Numbers.of(observedValues(column).sort());
}

/** How many observed cells each level has. */
export function levelCounts(column: Column): Float64Array {
  return column.levels?.count(column.values) ?? new Float64Array(0);
}

/** A copy of a column, with the imputed cells in its missing rows. */
export function completedValues({ values, missing }: Column, imputed: ArrayLike<number>): number[] {
  const cells: number[] = new Array(values.length);
  for (let row = 0; row < values.length; row++) cells[row] = values[row];
  for (let index = 0; index < missing.length; index++) cells[missing[index]] = imputed[index];
  return cells;
}
