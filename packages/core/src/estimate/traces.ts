import { type Batches, sumBatches } from "./batches.ts";
import { ClosedSums, type Sum } from "./closed-sums.ts";
import { type Block, nearestBlock, type Span } from "./history.ts";
import { chainMoments, type Moments, momentsByChain, type Pooled, pool } from "./moments.ts";
import { skewnessOf } from "./skewness.ts";
import type { Totals } from "./totals.ts";
import { type Trend, trendOf } from "./trend.ts";

/** One series in blocks of iterations, as an estimator sees it. It is valid only during the call. */
export class Traces {
  readonly blocks: readonly Span[];
  /** How many iterations the blocks cover. */
  readonly iterations: number;
  /** The block that begins the later half. */
  readonly middle: number;
  readonly pooled: Pooled;
  readonly chains: Moments[];
  private readonly batched: { perChain: number; batches: Batches }[] = [];
  /** The moments of the last block, which may still grow, and this series' place in them. */
  private readonly open: Float64Array;
  private readonly offset: number;

  /** @internal */
  constructor(
    private readonly source: readonly Block[],
    /** @internal */
    readonly closed: ClosedSums,
    /** The first block that counts. */
    readonly start = 0,
  ) {
    const last = source[source.length - 1];
    this.blocks = source;
    this.open = last.moments;
    this.offset = 3 * closed.column * closed.chains;
    this.iterations = last.to - source[start].from + 1;
    this.middle = nearestBlock(source, source[start].from + this.iterations / 2);
    this.chains = momentsByChain(this, start, source.length);
    this.pooled = pool(this.chains);
  }

  /** The same series from a later block on. */
  from(block: number): Traces {
    return new Traces(this.source, this.closed, block);
  }

  /** Of one chain, in the blocks from `start` up to `end`. */
  moments(chain: number, start = this.start, end = this.blocks.length): Moments {
    return chainMoments(this, chain, start, end);
  }

  trend(chain: number): Trend {
    return trendOf(this, chain);
  }

  /** Batch means with this many batches a chain, as equal as the blocks allow. */
  batches(wanted: number): Batches {
    const perChain = this.possible(wanted);
    for (const known of this.batched) if (known.perChain === perChain) return known.batches;
    const batches = sumBatches(this, perChain, 0, this.chains.length);
    this.batched.push({ perChain, batches });
    return batches;
  }

  /** The skewness of the mean of all chains, from that of this many batches a chain. */
  skewness(wanted: number): number {
    return skewnessOf(this, this.possible(wanted));
  }

  /** @internal A whole number of batches, each of at least one block. */
  possible(batches: number): number {
    return Math.min(Math.max(1, Math.round(batches) || 0), this.blocks.length - this.start);
  }

  /** @internal */
  get totals(): Totals {
    return this.closed.totalsOf(this.source);
  }

  /** @internal */
  find(sum: Sum, start: number, detail: number): number {
    return this.closed.find(this.source, sum, start, detail);
  }

  /** @internal Whether the blocks from `start` up to `end` include the last. */
  isOpen(start: number, end: number): boolean {
    return start < end && end >= this.blocks.length;
  }

  /** @internal */
  openCount(chain: number): number {
    return this.open[this.offset + 3 * chain];
  }

  /** @internal */
  openMean(chain: number): number {
    return this.open[this.offset + 3 * chain + 1];
  }

  /** @internal */
  openSquares(chain: number): number {
    return this.open[this.offset + 3 * chain + 2];
  }
}

export type TracesReader = (blocks: readonly Block[], column: number) => Traces;

/** Sums are kept for this many traces, in 4 MB. Those of 20,000 raised the peak memory by 60 MB. */
const KEPT_TRACES = 5000;

/** Returns a function that reads the columns of one history. Those past the kept share one set of sums. */
export function tracesReader(totals: Totals): TracesReader {
  const kept: ClosedSums[] = [];
  return (blocks, column) => {
    const at = Math.min(column, Math.floor(KEPT_TRACES / totals.chains));
    kept[at] ??= new ClosedSums(totals);
    kept[at].turnTo(blocks, column);
    return new Traces(blocks, kept[at]);
  };
}
