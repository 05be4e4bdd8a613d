import { search } from "@fcs-monitor/core";
import { type Column, completedValues, observedOf } from "../data/column.ts";
import type { NumberSet, Numbers, Tail } from "./numbers.ts";

function runningSums(values: Float64Array): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let index = 0; index < values.length; index++) sums[index + 1] = sums[index] + values[index];
  return sums;
}

/**
 * The observed and imputed numbers of a variable together. The observed ones are sorted and summed
 * once, so an iteration costs only the logarithm of their number.
 */
export class Completed implements NumberSet {
  private readonly observed: Numbers;
  private readonly sumsOfSmallest: Float64Array;
  private readonly sumsOfLargest: Float64Array;

  constructor(
    private readonly column: Column,
    private readonly imputed: Numbers,
    /** The imputed cells in their rows, with NaN where unfilled. */
    private readonly cells: Float64Array,
  ) {
    this.observed = observedOf(column);
    this.sumsOfSmallest = runningSums(this.observed.values);
    this.sumsOfLargest = runningSums(this.observed.values.slice().reverse());
  }

  get count(): number {
    return this.observed.count + this.imputed.count;
  }

  get mean(): number {
    const { observed, imputed } = this;
    return observed.mean + ((imputed.mean - observed.mean) * imputed.count) / this.count;
  }

  get squares(): number {
    const { observed, imputed } = this;
    return observed.squares + imputed.squares + this.weight * (imputed.mean - observed.mean) ** 2;
  }

  get norm(): number {
    const { observed, imputed } = this;
    const between = Math.sqrt(this.weight) * (imputed.mean - observed.mean);
    return Math.hypot(observed.norm, imputed.norm, between);
  }

  get minimum(): number {
    return Math.min(this.observed.minimum, this.imputed.minimum);
  }

  get maximum(): number {
    return Math.max(this.observed.maximum, this.imputed.maximum);
  }

  at(rank: number): number {
    const { imputed } = this;
    const sorted = this.observed.values;
    // Find how many of the `rank` smallest are imputed; the answer ends one of the two parts.
    const fewest = Math.max(0, rank - sorted.length);
    const extra = search(
      Math.min(rank, imputed.count) - fewest,
      (index) => imputed.at(fewest + index + 1) >= sorted[rank - fewest - index - 1],
    );
    const taken = fewest + extra;
    if (taken === 0) return sorted[rank - 1];
    return taken === rank
      ? imputed.at(rank)
      : Math.max(imputed.at(taken), sorted[rank - taken - 1]);
  }

  beyond(threshold: number, side: 1 | -1): Tail {
    const sorted = this.observed.values;
    const count =
      side > 0
        ? sorted.length - search(sorted.length, (index) => sorted[index] > threshold)
        : search(sorted.length, (index) => sorted[index] >= threshold);
    const sums = side > 0 ? this.sumsOfLargest : this.sumsOfSmallest;
    const tail = this.imputed.beyond(threshold, side);
    return { count: count + tail.count, sum: sums[count] + tail.sum };
  }

  toArray(): number[] {
    const values = completedValues(this.column, this.cells);
    return values.length === this.count ? values : values.filter((value) => !Number.isNaN(value));
  }

  private get weight(): number {
    return (this.observed.count * this.imputed.count) / this.count;
  }
}
