import { type Sum, SumKind } from "./closed-sums.ts";
import { pairWeight } from "./history.ts";
import type { Traces } from "./traces.ts";

/** A weighted least-squares line through one chain. */
export interface Trend {
  /** The line's rise over all the blocks. */
  change: number;
  /** The number of independent values whose mean would be as precise as `change`. */
  weight: number;
}

/** `Spread` and `Products` are the centred sums of time² and of time × value. */
enum Field {
  Count,
  Mean,
  Time,
  Spread,
  Products,
  Width,
}

const trendSum: Sum = {
  kind: SumKind.Trend,
  width: () => Field.Width,
  write({ counts, sums, times: middles, origins, stride }, chain, start, _, into, at) {
    const first = chain * stride + start;
    const begin = middles[start];
    let times = 0;
    let squares = 0;
    let products = 0;
    for (let index = start, block = first; index < stride - 1; index++, block++) {
      const time = middles[index] - begin;
      const weighted = (counts[block] - counts[block + 1]) * time;
      times += weighted;
      squares += weighted * time;
      products += (sums[block] - sums[block + 1]) * time;
    }
    const count = counts[first] || 1;
    into[at + Field.Count] = counts[first];
    into[at + Field.Mean] = origins[chain] + sums[first] / count;
    into[at + Field.Time] = begin + times / count;
    into[at + Field.Spread] = squares - times * (times / count);
    into[at + Field.Products] = products - sums[first] * (times / count);
  },
};

export function trendOf(traces: Traces, chain: number): Trend {
  const { blocks, iterations, start } = traces;
  const at = traces.find(trendSum, start, 0) + chain * Field.Width;
  const sums = traces.closed.values;
  const { from, to } = blocks[blocks.length - 1];
  const time = (from + to) / 2 - sums[at + Field.Time];
  const weighted = pairWeight(sums[at + Field.Count], traces.openCount(chain)) * time;
  const gap = traces.openMean(chain) - sums[at + Field.Mean];
  const spread = sums[at + Field.Spread] + weighted * time;
  const slope = (sums[at + Field.Products] + weighted * gap) / spread;
  return { change: slope * iterations, weight: spread / (iterations * iterations) };
}
