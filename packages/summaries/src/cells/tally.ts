import { doubles } from "@fcs-monitor/core";
import { STRETCH } from "./passes.ts";

/** The most distinct values, in a table so roomy that nearly all lie in their first slot. */
export const MOST_VALUES = 2048;
const MASK = 16 * MOST_VALUES - 1;
/** Scales the largest value so that its lowest whole bits, which pick its slot, look random. */
const SCATTER = 2 ** 36 * 0.6180339887;

/** Counts how often each number occurs, by open addressing. It gives up when that gets slow. */
export class Tally {
  /** NaN where a slot is free. */
  private readonly keys = new Float64Array(MASK + 1).fill(Number.NaN);
  private readonly counts = new Int32Array(MASK + 1);
  private readonly countKnown = knownCounter(this.keys, this.counts);
  /** The slots in use, and how many they are. */
  private readonly used = new Int32Array(MOST_VALUES);
  private size = 0;
  private factor = 1;
  private probes = 0;

  /** Starts over, for values up to about this size. */
  reset(magnitude: number): void {
    const { keys, counts, used, size } = this;
    for (let at = 0; at < size; at++) {
      keys[used[at]] = Number.NaN;
      counts[used[at]] = 0;
    }
    this.size = 0;
    this.probes = 0;
    this.factor = SCATTER / (magnitude || 1);
  }

  /** Returns false if it gave up: at NaN, at over `most` distinct values, or when they collide. */
  add(values: Float64Array, from: number, to: number, most: number): boolean {
    const { keys, counts, factor } = this;
    for (let at = from; at < to && this.probes < to; ) {
      at = this.countKnown(values, at, Math.min(to, at + STRETCH), factor);
      for (const end = Math.min(to, at + 4); at < end; at++) {
        const slot = this.slotOf(values[at]);
        if (counts[slot]++ > 0) continue;
        // Adding 0 makes -0 the same as 0, whichever comes first.
        keys[slot] = values[at] + 0;
        this.used[this.size++] = slot;
        if (this.size >= most || Number.isNaN(values[at])) return false;
      }
    }
    return this.probes < to;
  }

  /**
   * The distinct values in rising order, and how often each occurs. Matching draws the same donors
   * again and again, so where they are those of an `earlier` answer, the sort is saved.
   */
  sorted(earlier: Float64Array | undefined): { values: Float64Array; counts: number[] } {
    if (earlier?.length === this.size) {
      const counts = this.countsOf(earlier);
      if (!counts.includes(0)) return { values: earlier, counts };
    }
    const values = doubles(this.size);
    for (let at = 0; at < values.length; at++) values[at] = this.keys[this.used[at]];
    return { values, counts: this.countsOf(values.sort()) };
  }

  private countsOf(values: Float64Array): number[] {
    const counts: number[] = new Array(values.length);
    for (let at = 0; at < values.length; at++) counts[at] = this.counts[this.slotOf(values[at])];
    return counts;
  }

  /** The slot that holds the value, or the free one that would. */
  private slotOf(value: number): number {
    const { keys, counts } = this;
    let slot = (value * this.factor) & MASK;
    for (; keys[slot] !== value && counts[slot] !== 0; this.probes++) slot = (slot + 1) & MASK;
    return slot;
  }
}

/**
 * Returns a function that counts four values a turn, while each lies in its first slot, and returns
 * where it stopped. The engine takes the arrays of a single closure as constants, which saves checks.
 */
function knownCounter(
  keys: Float64Array,
  counts: Int32Array,
): (values: Float64Array, from: number, to: number, factor: number) => number {
  const mask = keys.length - 1;
  return (values, from, to, factor) => {
    let at = from;
    for (; at + 3 < to; at += 4) {
      const a = (values[at] * factor) & mask;
      const b = (values[at + 1] * factor) & mask;
      const c = (values[at + 2] * factor) & mask;
      const d = (values[at + 3] * factor) & mask;
      if (keys[a] !== values[at] || keys[b] !== values[at + 1]) return at;
      if (keys[c] !== values[at + 2] || keys[d] !== values[at + 3]) return at;
      counts[a] = (counts[a] + 1) | 0;
      counts[b] = (counts[b] + 1) | 0;
      counts[c] = (counts[c] + 1) | 0;
      counts[d] = (counts[d] + 1) | 0;
    }
    return at;
  };
}
