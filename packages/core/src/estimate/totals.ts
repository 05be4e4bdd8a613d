import type { Block } from "./history.ts";

/**
 * One series' closed blocks, which are all but the last, laid out for quick sums. Block b of chain c
 * is at c × stride + b. The buffers are reused from one series to the next.
 */
export class Totals {
  /** One more than the closed blocks. */
  stride = 0;
  /** The middle iteration of each block. */
  times = new Float64Array(0);
  means = new Float64Array(0);
  squares = new Float64Array(0);
  /**
   * From each block on, so that a wild start costs later blocks no digits: the defined values, and
   * their distances from the chain's origin.
   */
  counts = new Float64Array(0);
  sums = new Float64Array(0);
  /** Each chain's latest mean. */
  readonly origins: Float64Array;
  /** Whose blocks it holds. */
  holder: object | undefined;

  constructor(readonly chains: number) {
    this.origins = new Float64Array(chains);
  }

  read(blocks: readonly Block[], column: number): void {
    const { chains, origins } = this;
    const stride = blocks.length;
    if (this.counts.length < stride * chains) {
      for (const field of ["times", "means", "squares", "counts", "sums"] as const)
        this[field] = new Float64Array(2 * stride * chains);
    }
    const { means, squares, times, counts, sums } = this;
    for (let chain = 0, end = stride - 1; chain < chains; chain++, end += stride)
      counts[end] = sums[end] = origins[chain] = 0;
    // Block by block, since a series' chains lie side by side in each.
    for (let index = stride - 2; index >= 0; index--) {
      const { moments, from, to } = blocks[index];
      times[index] = (from + to) / 2;
      let source = 3 * column * chains;
      for (let chain = 0, at = index; chain < chains; chain++, at += stride, source += 3) {
        const count = moments[source];
        const mean = moments[source + 1];
        const later = counts[at + 1];
        if (later === 0) origins[chain] = mean;
        means[at] = mean;
        squares[at] = moments[source + 2];
        counts[at] = later + count;
        sums[at] = sums[at + 1] + count * (mean - origins[chain]);
      }
    }
    this.stride = stride;
  }
}
