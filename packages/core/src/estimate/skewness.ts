import { batchEdge } from "./batches.ts";
import { type Sum, SumKind } from "./closed-sums.ts";
import type { Traces } from "./traces.ts";

enum Field {
  Count,
  Mean,
  Width,
}

const eachBatch: Sum = {
  kind: SumKind.EachBatch,
  width: (perChain) => perChain * Field.Width,
  write({ counts, sums, origins, stride }, chain, start, perChain, into, at) {
    const size = (stride - start) / perChain;
    for (let batch = 1, from = chain * stride + start; batch <= perChain; batch++) {
      const to = chain * stride + Math.min(stride - 1, start + batchEdge(batch, size));
      const count = counts[from] - counts[to];
      into[at + Field.Count] = count;
      into[at + Field.Mean] = origins[chain] + (sums[from] - sums[to]) / (count || 1);
      from = to;
      at += Field.Width;
    }
  },
};

/** The skewness of the mean of all chains, from that of `perChain` batches in each. */
export function skewnessOf(traces: Traces, perChain: number): number {
  const { pooled, chains, start } = traces;
  const { count: batches, replicated } = traces.batches(perChain);
  let at = traces.find(eachBatch, start, perChain);
  const sums = traces.closed.values;
  // In SDs, so that the cubes do not overflow.
  const perSd = 1 / pooled.sd;
  const centre = pooled.mean;
  let cubes = 0;
  for (let chain = 0; chain < chains.length; chain++) {
    for (let batch = 1; batch <= perChain; batch++, at += Field.Width) {
      let excess = sums[at + Field.Count] * (sums[at + Field.Mean] - centre);
      if (batch === perChain) excess += traces.openCount(chain) * (traces.openMean(chain) - centre);
      const score = excess * perSd;
      cubes += score * score * score;
    }
  }
  const scale = (replicated * (batches - 1) * perSd * perSd * pooled.count) / batches;
  return cubes / (scale * Math.sqrt(scale));
}
