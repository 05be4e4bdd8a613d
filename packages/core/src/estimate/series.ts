import { type Estimates, jsonNumber } from "../decision.ts";
import type { Chain } from "../events.ts";
import type { Definition } from "../evidence.ts";
import { chainError, noiseOf } from "./batches.ts";
import type { Span } from "./history.ts";
import { type Moments, momentsByChain } from "./moments.ts";
import type { Traces } from "./traces.ts";
import type { Trend } from "./trend.ts";

export interface ChainLevel extends Moments {
  chain: Chain;
  trend: Trend;
}

/** Where a series and its chains lie and tend, in its own units or in ranks. */
export interface Levels extends Moments {
  /** The SD about each chain's own mean. */
  withinSd: number;
  /** Divided by √n, the standard error that chance alone gives a mean of n values. */
  noise: number;
  chains: ChainLevel[];
}

/** The ranks of up to 64 evenly spaced draws a chain, as shares of their number. Ties share theirs. */
export interface Ranks {
  plain: Levels;
  /** Their distances from the middle rank, which follow the spread. */
  folded: Levels;
  /** The ranks themselves, from 1, chain after chain and with NaN for an undefined value. */
  draws: Float64Array;
}

/** Which draws of each chain are ranked. It is the same object for as long as they are the same. */
export interface Ranked extends Span {
  draws: number;
}

/** One chain of a series, after burn-in. */
export interface ChainEstimates extends ChainLevel {
  /** From this chain's own batch means, at a batch size near the root of its length. */
  mcse: number;
  halves: [Moments, Moments];
  /** In each of the series' windows. */
  windows: Moments[];
}

/** A series after burn-in. A number that the run cannot give yet is NaN. */
export interface Series extends Levels {
  name: string;
  /** Its place among the names of a round. */
  index: number;
  definition: Definition;
  retained: Span;
  /** How many rounds those are. `count` is the number of defined values in them, over all chains. */
  iterations: number;
  /** The rounds before them, and how many this series' start needs; 0 under a fixed burn-in. */
  discarded: number;
  start: number;
  mcse: number;
  ess: number;
  autocorrelationTime: number;
  /** The classic split R-hat. */
  rhat: number;
  /** The mean number of cells that a value rests on. */
  support: number;
  /** The variance that the statistic would have with complete data, and its degrees of freedom. */
  samplingVariance: number;
  degrees: number;
  chains: ChainEstimates[];
  /** The recent windows, oldest first. */
  windows: readonly Span[];
  ranked: Ranked;
  ranks(): Ranks;
}

export function levelsOf(traces: Traces, chains: readonly Chain[]): Levels {
  const { count, mean, sd, withinSd } = traces.pooled;
  const levels = traces.chains.map(
    ({ count, mean, sd }, at): ChainLevel => ({
      chain: chains[at],
      count,
      mean,
      sd,
      trend: traces.trend(at),
    }),
  );
  return { count, mean, sd, withinSd, noise: noiseOf(traces), chains: levels };
}

/** `edges` are those of the windows, among the blocks of `recent`. */
export function estimateChains(
  traces: Traces,
  chains: readonly Chain[],
  recent: Traces,
  edges: readonly number[],
): ChainEstimates[] {
  const { blocks, iterations, middle } = traces;
  // As is usual, the middle iteration of an odd number belongs to neither half.
  const skipped = blocks.length === iterations ? iterations % 2 : 0;
  const earlier = momentsByChain(traces, 0, middle);
  const later = momentsByChain(traces, middle + skipped, blocks.length);
  const byWindow: Moments[][] = [];
  for (let edge = 1; edge < edges.length; edge++)
    byWindow.push(momentsByChain(recent, edges[edge - 1], edges[edge]));
  const batches = Math.sqrt(iterations);
  const estimates = new Array<ChainEstimates>(chains.length);
  for (let at = 0; at < chains.length; at++) {
    const { count, mean, sd } = traces.chains[at];
    const mcse = chainError(traces, at, batches) || sd / Math.sqrt(count);
    const halves: [Moments, Moments] = [earlier[at], later[at]];
    const windows = new Array<Moments>(byWindow.length);
    for (let window = 0; window < windows.length; window++) windows[window] = byWindow[window][at];
    const trend = traces.trend(at);
    estimates[at] = { chain: chains[at], count, mean, sd, trend, mcse, halves, windows };
  }
  return estimates;
}

/** A series' figures as plain JSON. */
export function estimatesOf(series: Series | undefined): Estimates {
  return {
    mean: jsonNumber(series?.mean),
    sd: jsonNumber(series?.sd),
    mcse: jsonNumber(series?.mcse),
    ess: jsonNumber(series?.ess),
    rhat: jsonNumber(series?.rhat),
    autocorrelationTime: jsonNumber(series?.autocorrelationTime),
    count: series?.count ?? 0,
  };
}
