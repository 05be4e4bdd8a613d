import { search } from "@fcs-monitor/core";
import type { Tail } from "./numbers.ts";
import type { Sums } from "./passes.ts";
import { MOST_VALUES, Tally } from "./tally.ts";

/** Counting beats the other passes when each distinct value has this many cells, on average. */
const CELLS_PER_VALUE = 32;
/** Below this many cells, setting up costs more than counting saves. */
const FEWEST_CELLS = 1024;
/** If the first √n cells nearly all differ, the rest are not counted. */
const TRIAL_SHARE = 0.9;

/** Shared by all variables, so that it stays in the processor's cache. */
let tally: Tally | undefined;

/** Numbers with few distinct values, as matching gives. One pass counts them, and that is all. */
export class Ties {
  /** How many numbers there are up to each value. */
  private readonly ranks: number[];

  private constructor(
    /** Distinct, and rising. */
    private readonly values: Float64Array,
    private readonly counts: readonly number[],
  ) {
    this.ranks = counts.slice();
    for (let at = 1; at < counts.length; at++) this.ranks[at] += this.ranks[at - 1];
  }

  /** Of the first `count` values, unless they have few ties, or a NaN. */
  static of(values: Float64Array, count: number, earlier: Ties | undefined): Ties | undefined {
    if (count < FEWEST_CELLS) return undefined;
    const trial = Math.min(MOST_VALUES, Math.floor(Math.sqrt(count)));
    let magnitude = Math.abs(values[count - 1]);
    for (let at = 0; at < trial; at++) magnitude = Math.max(magnitude, Math.abs(values[at]));
    tally ??= new Tally();
    tally.reset(magnitude);
    if (!tally.add(values, 0, trial, TRIAL_SHARE * trial)) return undefined;
    const most = Math.min(MOST_VALUES, count / CELLS_PER_VALUE);
    if (!tally.add(values, trial, count, most)) return undefined;
    const sorted = tally.sorted(earlier?.values);
    return new Ties(sorted.values, sorted.counts);
  }

  addSums(sums: Sums): void {
    const { values, counts } = this;
    for (let at = 0; at < values.length; at++) {
      const distance = values[at] - sums.origin;
      sums.sum += counts[at] * distance;
      sums.squares += counts[at] * distance * distance;
    }
    sums.minimum = values[0];
    sums.maximum = values[values.length - 1];
  }

  at(rank: number): number {
    const { values, ranks } = this;
    return values[search(ranks.length, (at) => ranks[at] >= rank)];
  }

  addBeyond(threshold: number, side: 1 | -1, tail: Tail): void {
    const { values, counts } = this;
    for (let at = 0; at < values.length; at++) {
      if (side * values[at] <= side * threshold) continue;
      tail.count += counts[at];
      tail.sum += counts[at] * values[at];
    }
  }
}
