import { type Sum, SumKind } from "./closed-sums.ts";
import { mergedMean, pairWeight } from "./history.ts";
import type { Traces } from "./traces.ts";

/** Some defined values. `mean` is NaN for none, and `sd` for under two. */
export interface Moments {
  count: number;
  mean: number;
  sd: number;
}

/** All chains as one, with the SD about each chain's own mean. */
export interface Pooled extends Moments {
  withinSd: number;
  /** The squared distances of the chain means from `mean`, each times its count. */
  between: number;
}

enum Field {
  Count,
  Mean,
  Squares,
  Width,
}

const momentSum: Sum = {
  kind: SumKind.Moments,
  width: () => Field.Width,
  write({ counts, means, squares, stride }, chain, start, end, into, at) {
    const last = chain * stride + Math.min(end, stride - 1);
    let block = Math.min(chain * stride + start, last);
    const count = counts[block] - counts[last];
    into[at + Field.Count] = count;
    into[at + Field.Mean] = into[at + Field.Squares] = 0;
    if (count === 0) return;
    while (counts[block] === counts[block + 1]) block++;
    // About one of its own means, so that no other block can cost it digits.
    const origin = means[block];
    let sum = 0;
    let total = 0;
    for (; block < last; block++) {
      const gap = means[block] - origin;
      const weighted = (counts[block] - counts[block + 1]) * gap;
      sum += weighted;
      total += squares[block] + weighted * gap;
    }
    into[at + Field.Mean] = origin + sum / count;
    into[at + Field.Squares] = Math.max(0, total - sum * (sum / count));
  },
};

const scratch = new Float64Array(Field.Width);

/** Of one chain, in the blocks from `start` up to `end`. */
export function chainMoments(traces: Traces, chain: number, start: number, end: number): Moments {
  momentSum.write(traces.totals, chain, start, end, scratch, 0);
  return finish(scratch, 0, traces, chain, traces.isOpen(start, end));
}

/** The same for every chain, from sums that are kept. */
export function momentsByChain(traces: Traces, start: number, end: number): Moments[] {
  const place = traces.find(momentSum, start, end);
  const { values, chains } = traces.closed;
  const open = traces.isOpen(start, end);
  const all = new Array<Moments>(chains);
  for (let chain = 0; chain < chains; chain++)
    all[chain] = finish(values, place + chain * Field.Width, traces, chain, open);
  return all;
}

function finish(
  sums: Float64Array,
  at: number,
  traces: Traces,
  chain: number,
  open: boolean,
): Moments {
  let count = sums[at + Field.Count];
  let mean = sums[at + Field.Mean];
  let squares = sums[at + Field.Squares];
  const added = open ? traces.openCount(chain) : 0;
  if (added > 0) {
    const gap = traces.openMean(chain) - mean;
    squares += traces.openSquares(chain) + gap * (gap * pairWeight(count, added));
    mean = mergedMean(count, mean, added, traces.openMean(chain));
    count += added;
  }
  return {
    count,
    mean: count > 0 ? mean : Number.NaN,
    sd: count > 1 ? Math.sqrt(squares / (count - 1)) : Number.NaN,
  };
}

export function pool(chains: readonly Moments[]): Pooled {
  let origin = Number.NaN;
  let seen = 0;
  let count = 0;
  let sum = 0;
  let within = 0;
  let between = 0;
  for (const chain of chains) {
    if (chain.count === 0) continue;
    if (seen++ === 0) origin = chain.mean;
    count += chain.count;
    sum += chain.count * (chain.mean - origin);
    if (chain.count > 1) within += chain.sd * chain.sd * (chain.count - 1);
  }
  for (const chain of chains) {
    const gap = chain.mean - origin - sum / count;
    if (chain.count > 0) between += chain.count * (gap * gap);
  }
  return {
    count,
    mean: origin + sum / count,
    sd: count > 1 ? Math.sqrt((within + between) / (count - 1)) : Number.NaN,
    withinSd: Math.sqrt(within / (count - seen)),
    between,
  };
}
