import { dot } from "../cells/passes.ts";
import { factorize } from "../data/least-squares.ts";
import { evenPlaces, gather, indexes, rowsWhere } from "../data/rows.ts";

export interface LinearFit {
  slopes: number[];
  intercept: number;
  rSquared: number;
  /** The rows that have all the columns, and the residual in each. */
  rows: Int32Array;
  residuals: Float64Array;
  /** The sum of squared deviations of the outcome. */
  squares: number;
}

/** Whether a fit to this many predictors has the rows to mean something. */
export function hasEnoughRows(rows: number, predictors: number): boolean {
  return rows >= 10 + 3 * predictors;
}

/** Least squares on those of the rows that have no NaN. Undefined if they are too few, or collinear. */
export function fitRows(
  outcome: Float64Array,
  predictors: readonly Float64Array[],
  among: Int32Array,
): LinearFit | undefined {
  const columns = [outcome, ...predictors];
  const rows = columns.reduce(observedAmong, among);
  if (!hasEnoughRows(rows.length, predictors.length)) return undefined;
  const [y, ...xs] = columns.map((column) => centre(column, rows));
  const squares = dot(y.values, y.values);
  const equations = factorize(xs.length, (row, column) => dot(xs[row].values, xs[column].values));
  if (typeof equations === "number" || !(squares > 0)) return undefined;
  const slopes = equations.solve(xs.map(({ values }) => dot(values, y.values)));
  const residuals = y.values;
  xs.forEach(({ values }, at) => {
    for (let row = 0; row < rows.length; row++) residuals[row] -= slopes[at] * values[row];
  });
  const intercept = xs.reduce((rest, { mean }, at) => rest - slopes[at] * mean, y.mean);
  const rSquared = 1 - dot(residuals, residuals) / squares;
  return { slopes, intercept, rSquared, rows, residuals, squares };
}

/** At most `most` of the rows that have all the columns, evenly spread. */
export function sampleObserved(columns: readonly Float64Array[], most: number): Int32Array {
  const seen = columns.reduce(observedAmong, indexes(columns[0].length));
  return evenPlaces(seen.length, most).map((at) => seen[at]);
}

function observedAmong(rows: Int32Array, column: Float64Array): Int32Array {
  return rowsWhere(rows, (at) => !Number.isNaN(column[rows[at]]));
}

function centre(column: Float64Array, rows: Int32Array): { values: Float64Array; mean: number } {
  const values = gather(column, rows);
  // About the first value, so that a constant column comes out as exact zeros.
  const origin = values[0];
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] - origin;
  const mean = origin + sum / values.length;
  for (let at = 0; at < values.length; at++) values[at] -= mean;
  return { values, mean };
}
