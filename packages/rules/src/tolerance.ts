import * as z from "zod/mini";

const measures = {
  mcse: "relativeMcse",
  windowShift: "relativeWindowShift",
  chainShift: "relativeChainShift",
  chainRange: "relativeChainRange",
  drift: "relativeDrift",
} as const;

export type Measure = keyof typeof measures;

/** Limits for one series, bounds included: in its units, or `relative…` as a multiple of its SD. */
export type Tolerance = { [Key in Measure | (typeof measures)[Measure]]?: number };

export const noTolerance: Tolerance = Object.freeze({});

export const toleranceSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(measures)
      .flat()
      .map((key) => [key, z.optional(z.number().check(z.nonnegative()))]),
  ),
);

/** The user's limit on a measure, the tighter if there are two, or undefined if there is none. */
export function statedLimit(
  tolerance: Tolerance,
  measure: Measure,
  sd: number,
): number | undefined {
  if (tolerance === noTolerance) return undefined;
  const absolute = tolerance[measure];
  const relative = tolerance[measures[measure]];
  return relative === undefined ? absolute : Math.min(absolute ?? Infinity, relative * sd);
}

/**
 * Whether `value` is at most `limit`, forgiving the rounding in a difference of numbers as large as
 * `magnitude`: in doubles, 12.13 − 12.03 is a little over 0.1. NaN is never within a limit.
 */
export function withinLimit(value: number, limit: number, magnitude = 0): boolean {
  return value <= limit + 16 * Number.EPSILON * (limit + Math.abs(magnitude));
}
