import { fromByteArray, toByteArray } from "base64-js";

type Row = readonly (number | null)[];

/** Rows of numbers of one length, as base64 of their floats. */
export interface Packed {
  rows: number;
  bits: 32 | 64;
  floats: string;
}

/** The significant digits that a float of each size holds. */
export const DIGITS = { 32: 6, 64: 15 };
/** A step to the next value is blurred if rounding is over this share of it. */
const BLUR = 0.01;
/** By chance a few steps are tiny. If more than this share are blurred, the line would show it. */
const MOST_BLURRED = 0.05;

/** Whether 32 bits keep each value's own digits, and the shape of the line. */
function fitsSingle(values: Float64Array): boolean {
  const lastDigit = 10 ** -DIGITS[32];
  let blurred = 0;
  let before = Number.NaN;
  for (const value of values) {
    const error = Math.abs(Math.fround(value) - value);
    if (error > lastDigit * Math.abs(value)) return false;
    const step = Math.abs(value - before);
    if (step > 0 && error > BLUR * step) blurred++;
    before = value;
  }
  return blurred <= MOST_BLURRED * values.length;
}

/** Takes a third of the room of JSON, and the page unpacks only the panels that it draws. */
export function pack(rows: readonly Row[]): Packed {
  const doubles = new Float64Array(rows.length * (rows[0]?.length ?? 0));
  let at = 0;
  for (const row of rows) for (const value of row) doubles[at++] = value ?? Number.NaN;
  const bits = fitsSingle(doubles) ? 32 : 64;
  const { buffer } = bits === 32 ? new Float32Array(doubles) : doubles;
  return { rows: rows.length, bits, floats: fromByteArray(new Uint8Array(buffer)) };
}

/** The rows again, with `null` for what was undefined. */
export function unpack({ rows, bits, floats }: Packed): (number | null)[][] {
  const buffer = toByteArray(floats).buffer as ArrayBuffer;
  const values = Array.from(
    bits === 32 ? new Float32Array(buffer) : new Float64Array(buffer),
    (float) => (Number.isNaN(float) ? null : float),
  );
  const length = values.length / rows;
  return Array.from({ length: rows }, (_, row) => values.slice(row * length, (row + 1) * length));
}
