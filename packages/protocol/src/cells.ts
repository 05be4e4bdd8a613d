import { checkOptions, isRecord, type Level, mapRecord } from "@fcs-monitor/core";
import * as z from "zod/mini";

/** An array of cells, as a part of the numbers that came with its request. NaN is missing. */
interface Slice {
  at: number;
  count: number;
  /** For categories: the numbers are positions in this list, from 0. */
  levels?: Level[];
}

const size = z.int().check(z.minimum(0));
const sliceSchema = z.strictObject({
  at: size,
  count: size,
  levels: z.optional(z.array(z.union([z.string(), z.number(), z.boolean()]))),
});

/**
 * A copy of a request in which each slice of `data`, `imputed` and `completed`, or of the options'
 * `data`, has become its cells. Numeric cells are views of `numbers`.
 */
export function withCells(
  request: Record<string, unknown>,
  numbers: Float64Array,
): Record<string, unknown> {
  // Slices that overlap could otherwise turn a few bytes into a table of any size.
  let unused = numbers.length;
  const read = (path: string, slice: Slice): ArrayLike<Level | null> => {
    const { at, count, levels } = checkOptions(path, sliceSchema, slice);
    unused -= count;
    if (unused < 0 || at + count > numbers.length) {
      throw new Error(`${path}: the slices need more than the ${numbers.length} numbers sent`);
    }
    const cells = numbers.subarray(at, at + count);
    return levels ? toLevels(path, cells, levels) : cells;
  };
  return mapRecord(request, (columns, field) => {
    if (field === "options" && isRecord(columns)) {
      return { ...columns, ...withCells({ data: columns.data }, numbers) };
    }
    if (!["data", "imputed", "completed"].includes(field) || !isRecord(columns)) return columns;
    return mapRecord(columns, (cells, name) =>
      isRecord(cells) ? read(`${field}.${name}`, cells as unknown as Slice) : cells,
    );
  });
}

/** Positions in `levels` as those levels, and NaN as `null`. */
export function toLevels(path: string, codes: Float64Array, levels: Level[]): (Level | null)[] {
  const cells = new Array<Level | null>(codes.length);
  for (let row = 0; row < codes.length; row++) {
    const level = Number.isNaN(codes[row]) ? null : levels[codes[row]];
    if (level === undefined) throw new Error(`${path}: a code is not a position in "levels"`);
    cells[row] = level;
  }
  return cells;
}
