// A matched cell is somebody's observed value, so all that leaves a pool goes through these bins.
import { type Level, search } from "@fcs-monitor/core";
import { FEWEST_SHOWN } from "../data/column.ts";
import { type Levels, OTHER } from "../data/levels.ts";
import { total, type Weighted, weightedQuantiles } from "./distribution.ts";

/** With fewer people than this, even a coarse shape tells of each. */
const FEWEST_POOLED = 4 * FEWEST_SHOWN;
const MOST_BINS = 24;
/** The share at each end that does not stretch the bins. */
const TAIL = 0.025;

/** Classes of values, each of which stands for several people. */
export interface Bins {
  /** What is shown for a value in each: a level, or a round number near the mean of the class. */
  labels: Level[];
  /** For numbers, where each class but the first begins. */
  edges?: number[];
  indexOf(value: number): number;
}

/** Bins on round edges, where the weights count people. Undefined unless there are two. */
export function numberBins(people: Weighted): Bins | undefined {
  const count = total(people);
  if (count < FEWEST_POOLED) return undefined;
  const tail = Math.max(TAIL, FEWEST_SHOWN / count);
  const [low, high] = weightedQuantiles(people, [tail, 1 - tail + 1 / count]);
  const step = roundStep((high - low) / Math.min(MOST_BINS, count / FEWEST_SHOWN));
  if (!(step > 0 && step < Infinity)) return undefined;
  const edges: number[] = [];
  const bins = [{ sum: 0, count: 0 }];
  let [left, last] = [count, low];
  for (const { mean, n } of people) {
    // The extremes count as their neighbours, so that no outlier moves a label.
    const value = Math.min(high, Math.max(low, mean));
    const full = bins[edges.length].count >= FEWEST_SHOWN && left >= FEWEST_SHOWN;
    const edge = full ? roundestBetween(last, value, step) : undefined;
    if (edge !== undefined) bins[edges.push(edge)] = { sum: 0, count: 0 };
    bins[edges.length].sum += n * (value / step);
    bins[edges.length].count += n;
    [left, last] = [left - n, value];
  }
  if (edges.length === 0) return undefined;
  const labels = bins.map(({ sum, count }) => multiple(Math.round((2 * sum) / count), step / 2));
  return { labels, edges, indexOf: (value) => search(edges.length, (at) => edges[at] > value) };
}

/** The levels, with those that few people have as one. Undefined unless there are two. */
export function levelBins(levels: Levels, observed: Float64Array | undefined): Bins | undefined {
  const merged = new Set<number>();
  if (observed) {
    if (observed.reduce((sum, count) => sum + count, 0) < FEWEST_POOLED) return undefined;
    let people = 0;
    for (const at of [...observed.keys()].sort((a, b) => observed[a] - observed[b])) {
      // One rare level under another name would still be that level.
      if (observed[at] >= FEWEST_SHOWN && (people === 0 || people >= FEWEST_SHOWN)) break;
      merged.add(at);
      people += observed[at];
    }
  }
  const kept = [...levels.list.keys()].filter((at) => !merged.has(at));
  if (kept.length === 0) return undefined;
  const places = new Map(kept.map((at, place) => [levels.codes[at], place]));
  const labels = [...kept.map((at) => levels.list[at]), ...(merged.size > 0 ? [OTHER] : [])];
  return { labels, indexOf: (code) => places.get(code) ?? kept.length };
}

/** The least of 1, 2 and 5 times a power of ten that is at least this wide. */
function roundStep(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([1, 2, 5].find((factor) => factor * power >= width) ?? 10);
}

/** A multiple of `step` above `low` and at most `high`, and a rounder one if the gap has one. */
function roundestBetween(low: number, high: number, step: number): number | undefined {
  const power = 10 ** Math.ceil(Math.log10(step));
  return [100 * power, 10 * power, power, step]
    .map((size) => multiple(Math.floor(high / size + 1e-9), size))
    .find((edge) => edge > low && edge <= high);
}

/** In doubles 3 × 0.1 is a little over 0.3. */
function multiple(times: number, size: number): number {
  return Number((times * size).toPrecision(15));
}
