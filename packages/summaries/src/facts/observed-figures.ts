import { Numbers } from "../cells/numbers.ts";
import { type Column, FEWEST_SHOWN, observedValues } from "../data/column.ts";
import { evenPlaces, gather } from "../data/rows.ts";
import { QUANTILES } from "../plan/default-summaries.ts";

const MOST_SAMPLED = 2048;

/**
 * The SD of a numeric column's observed values, and n times the large-sample variance of each
 * default summary of n such values. Undefined where these would tell of a few people's values.
 */
export function observedFigures(
  column: Column,
): { sd: number; unitVariances: Record<string, number> } | undefined {
  const observed = observedValues(column);
  if (observed.length < 2 * FEWEST_SHOWN) return undefined;
  const sorted = gather(observed, evenPlaces(observed.length, MOST_SAMPLED)).sort();
  const median = sorted[sorted.length >> 1];
  if (sorted.filter((value) => value !== median).length < FEWEST_SHOWN) return undefined;
  const { norm, count } = Numbers.of(observed);
  const sd = norm / Math.sqrt(count - 1);
  const quantiles = Object.entries(QUANTILES).map(([key, p]) => [key, ofQuantile(sorted, p)]);
  const unitVariances = { mean: sd ** 2, sd: (sd ** 2 * (kurtosis(sorted) - 1)) / 4 };
  return { sd, unitVariances: { ...unitVariances, ...Object.fromEntries(quantiles) } };
}

function kurtosis(values: Float64Array): number {
  const { mean, norm, count } = Numbers.of(values);
  return count * values.reduce((sum, value) => sum + (((value - mean) / norm) ** 2) ** 2, 0);
}

/**
 * p(1 − p) / density², with the density from the spacing of the order statistics that lie two
 * standard errors of rank to either side. It is 0 where they are tied.
 */
function ofQuantile(sorted: Float64Array, p: number): number {
  const count = sorted.length;
  const reach = 2 * Math.sqrt(count * p * (1 - p));
  // The two extremes are left out: a spacing to an outlier would be that person's value.
  const low = Math.max(1, Math.floor(count * p - 0.5 - reach));
  const high = Math.min(count - 2, Math.ceil(count * p - 0.5 + reach));
  return p * (1 - p) * (((sorted[high] - sorted[low]) * count) / (high - low)) ** 2;
}
