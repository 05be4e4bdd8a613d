import { cholesky, triaLowSolve, triaUpSolve } from "jstat";
import type { Table } from "./table.ts";
import type { Term } from "./term.ts";

/** A term with less than this share of its variance left by the others is a function of them. */
export const COLLINEAR = 1e-12;

/** The normal equations of a regression, ready to solve. */
export interface Equations {
  solve(right: readonly number[]): number[];
}

/**
 * Factorizes a symmetric matrix, of which `entry` gives the lower triangle. It works on the
 * correlation scale, where units cannot hide collinearity. If the matrix is singular, it returns the
 * index of the first row that is zero or depends on those before it.
 */
export function factorize(
  size: number,
  entry: (row: number, column: number) => number,
): Equations | number {
  if (size === 0) return { solve: () => [] };
  const scales = Array.from({ length: size }, (_, at) => Math.sqrt(entry(at, at)));
  const constant = scales.findIndex((scale) => !(scale > 0 && Number.isFinite(scale)));
  if (constant >= 0) return constant;
  const correlations = scales.map(() => scales.map(() => 1));
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < row; column++) {
      correlations[row][column] = entry(row, column) / scales[row] / scales[column];
      correlations[column][row] = correlations[row][column];
    }
  }
  const lower = cholesky(correlations);
  const dependent = lower.findIndex((row, at) => !(row[at] ** 2 > COLLINEAR));
  if (dependent >= 0) return dependent;
  const upper = lower.map((_, column) => lower.map((row) => row[column]));
  const rescale = (values: readonly number[]): number[] =>
    values.map((value, at) => value / scales[at]);
  return {
    solve: (right) => rescale(triaUpSolve(upper, triaLowSolve(lower, rescale(right)))),
  };
}

/**
 * A predictor's terms in this iteration. A categorical one has an indicator for each level that some
 * row has, but for the first of those.
 */
export function termsOf(table: Table, predictor: Term): Term[] {
  const levels = typeof predictor === "string" && table.levels(predictor);
  if (!levels) return [predictor];
  return levels
    .map((level) => ({ variable: predictor, level }))
    .filter((term) => table.mean(term) > 0)
    .slice(1);
}

export type TermMoments = Pick<Table, "mean" | "covariance">;

export interface LeastSquares {
  intercept: number;
  slopes: number[];
  /** Those of the terms' covariances. */
  equations: Equations;
}

/** The fit over the completed data, or the index of the first term that is constant or collinear. */
export function leastSquares(
  table: TermMoments,
  outcome: Term,
  terms: readonly Term[],
): LeastSquares | number {
  const equations = factorize(terms.length, (row, column) =>
    table.covariance(terms[row], terms[column]),
  );
  if (typeof equations === "number") return equations;
  const slopes = equations.solve(terms.map((term) => table.covariance(term, outcome)));
  const intercept = slopes.reduce(
    (rest, slope, at) => rest - slope * table.mean(terms[at]),
    table.mean(outcome),
  );
  return { intercept, slopes, equations };
}
