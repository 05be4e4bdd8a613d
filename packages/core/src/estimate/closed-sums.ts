import type { Block } from "./history.ts";
import type { Totals } from "./totals.ts";

export enum SumKind {
  Moments,
  Trend,
  Batches,
  EachBatch,
}

/** More than the kinds, and than any block at which a sum starts. */
const KEY_BASE = 1024;

/** A sum over one chain's closed blocks, from block `start` on. `detail` is its own argument. */
export interface Sum {
  kind: SumKind;
  /** How many numbers it writes. */
  width(detail: number): number;
  write(
    totals: Totals,
    chain: number,
    start: number,
    detail: number,
    into: Float64Array,
    at: number,
  ): void;
}

/**
 * The sums that have been taken over one column's closed blocks, which are all but the last. They
 * hold until another block begins, so most iterations of a long run have only that last one to add.
 */
export class ClosedSums {
  /** Each sum for all chains in turn. A new sum may replace the array, so read it after `find`. */
  values = new Float64Array(0);
  column = 0;
  /** The key of each sum, followed by its place. */
  private readonly index: number[] = [];
  private entries = 0;
  private used = 0;
  /** Which blocks are closed. Holding them would keep old ones from being collected. */
  private from = 0;
  private to = 0;
  private length = 0;

  constructor(private readonly totals: Totals) {}

  get chains(): number {
    return this.totals.chains;
  }

  /** Forgets the sums, unless they are of this column and the same closed blocks. */
  turnTo(blocks: readonly Block[], column: number): void {
    const { length } = blocks;
    const { from } = blocks[0];
    const to = blocks[length - 1].from;
    if (column === this.column && from === this.from && to === this.to && length === this.length)
      return;
    this.from = from;
    this.to = to;
    this.length = length;
    this.restart(column);
  }

  restart(column: number): void {
    this.column = column;
    this.entries = this.used = 0;
    if (this.totals.holder === this) this.totals.holder = undefined;
  }

  totalsOf(blocks: readonly Block[]): Totals {
    const { totals } = this;
    if (totals.holder !== this) totals.read(blocks, this.column);
    totals.holder = this;
    return totals;
  }

  /** Where the first chain's numbers are in `values`. */
  find(blocks: readonly Block[], sum: Sum, start: number, detail: number): number {
    const { index, entries } = this;
    const key = (detail * KEY_BASE + start) * KEY_BASE + sum.kind;
    for (let at = 0; at < entries; at += 2) if (index[at] === key) return index[at + 1];
    index[this.entries++] = key;
    index[this.entries++] = this.used;
    return this.take(blocks, sum, start, detail);
  }

  private take(blocks: readonly Block[], sum: Sum, start: number, detail: number): number {
    const totals = this.totalsOf(blocks);
    const [place, width] = [this.used, sum.width(detail)];
    this.used += width * totals.chains;
    if (this.used > this.values.length) {
      const larger = new Float64Array(this.used);
      larger.set(this.values);
      this.values = larger;
    }
    for (let chain = 0; chain < totals.chains; chain++)
      sum.write(totals, chain, start, detail, this.values, place + chain * width);
    return place;
  }
}
