import { type Sum, SumKind } from "./closed-sums.ts";
import { mergedMean, pairWeight } from "./history.ts";
import type { Traces } from "./traces.ts";

/** Batch means at one size. Each variance is that of a mean times its count, or NaN for too few. */
export interface Batches {
  /** How many batches hold a value, over all chains. */
  count: number;
  /** About each chain's own mean: the textbook estimate. */
  within: number;
  /** About each chain's own straight line, which neither drift nor disagreement inflates. */
  detrended: number;
  /** About the mean of all chains, so that disagreement counts as error (Gupta and Vats 2020). */
  replicated: number;
}

/** Batches to a chain, from single blocks down to the whole chain. Lugsail needs thirds. */
export const BATCH_COUNTS: readonly number[] = Object.freeze([81, 27, 9, 3, 1]);

/** The block, after the first, at which a batch of about `size` blocks begins. */
export function batchEdge(batch: number, size: number): number {
  return (batch * size + 0.5) | 0;
}

/**
 * Of all batches but the last: how many hold a value, their values' count and mean, and the centred
 * sums of mean², time² and time × mean. Time goes by half a value. Then the last batch so far.
 */
enum Field {
  Batches,
  Count,
  Mean,
  Squares,
  Spread,
  Products,
  LastCount,
  LastMean,
  Width,
}

const batchSum: Sum = {
  kind: SumKind.Batches,
  width: () => Field.Width,
  write({ counts, sums, origins, stride }, chain, start, perChain, into, at) {
    const size = (stride - start) / perChain;
    const first = chain * stride + start;
    const last = first + batchEdge(perChain - 1, size);
    const count = counts[first] - counts[last];
    const mean = (sums[first] - sums[last]) / (count || 1);
    const ends = counts[first] + counts[last];
    let batches = 0;
    let squares = 0;
    let products = 0;
    let spread = 0;
    for (let batch = 1, from = first; batch < perChain; batch++) {
      const to = first + batchEdge(batch, size);
      const values = counts[from] - counts[to];
      if (values > 0) {
        const excess = sums[from] - sums[to] - values * mean;
        const time = ends - counts[to] - counts[from];
        squares += (excess * excess) / values;
        products += excess * time;
        spread += values * time * time;
        batches++;
      }
      from = to;
    }
    into[at + Field.Batches] = batches;
    into[at + Field.Count] = count;
    into[at + Field.Mean] = origins[chain] + mean;
    into[at + Field.Squares] = squares;
    into[at + Field.Spread] = spread;
    into[at + Field.Products] = products;
    into[at + Field.LastCount] = counts[last];
    into[at + Field.LastMean] = origins[chain] + sums[last] / (counts[last] || 1);
  },
};

/** Cuts the chains from `firstChain` up to `endChain` into `perChain` batches each. */
export function sumBatches(
  traces: Traces,
  perChain: number,
  firstChain: number,
  endChain: number,
): Batches {
  const place = traces.find(batchSum, traces.start, perChain);
  const sums = traces.closed.values;
  let count = 0;
  let seen = 0;
  let aboutMean = 0;
  let aboutLine = 0;
  for (let chain = firstChain; chain < endChain; chain++) {
    const at = place + chain * Field.Width;
    const before = sums[at + Field.Count];
    const begun = sums[at + Field.LastCount];
    const added = traces.openCount(chain);
    const last = begun + added;
    const time = before + last;
    if (time === 0) continue;
    const lastMean = mergedMean(begun, sums[at + Field.LastMean], added, traces.openMean(chain));
    const gap = lastMean - sums[at + Field.Mean];
    const weight = pairWeight(before, last);
    const squares = sums[at + Field.Squares] + gap * (gap * weight);
    const spread = sums[at + Field.Spread] + time * time * weight;
    const products = sums[at + Field.Products] + gap * time * weight;
    count += sums[at + Field.Batches] + +(last > 0);
    seen++;
    aboutMean += squares;
    aboutLine += spread > 0 ? Math.max(0, squares - products * (products / spread)) : 0;
  }
  return {
    count,
    within: count > seen ? aboutMean / (count - seen) : Number.NaN,
    detrended: count > 2 * seen ? aboutLine / (count - 2 * seen) : Number.NaN,
    replicated: count > 1 ? (aboutMean + traces.pooled.between) / (count - 1) : Number.NaN,
  };
}

/** The standard error of one chain's mean, from its own batches. */
export function chainError(traces: Traces, chain: number, batches: number): number {
  const { within } = sumBatches(traces, traces.possible(batches), chain, chain + 1);
  return known(Math.sqrt(within / traces.chains[chain].count), traces.chains[chain].sd);
}

/** Batch means that are all equal say nothing about the error; they do not show that it is 0. */
export function known(error: number, sd: number): number {
  return error > sd * 1e-12 ? error : Number.NaN;
}

/**
 * Batch means run low by an amount inversely proportional to the batch size. The lugsail correction
 * (Vats and Flegal 2022) adds the gain over batches a third as long. It never subtracts.
 */
export function lugsail(variance: number, atThirdSize: number): number {
  return variance + (variance > atThirdSize ? variance - atThirdSize : 0);
}

/** What chance alone moves a mean by, times √count. Neither drift nor disagreement widens it. */
export function noiseOf(traces: Traces): number {
  let variance = traces.pooled.withinSd ** 2;
  let finer = Number.NaN;
  // A line through three batches would leave one degree of freedom.
  for (let at = 0; BATCH_COUNTS[at] > 3; at++) {
    const { detrended } = traces.batches(BATCH_COUNTS[at]);
    variance = Math.max(variance, lugsail(detrended, finer) || 0);
    finer = detrended;
  }
  return Math.sqrt(variance);
}
