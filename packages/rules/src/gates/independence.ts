import type { Chain, Ranks } from "@fcs-monitor/core";
import { COPY_CORRELATION, FEWEST_RETAINED, NEGLIGIBLE, RARE_RISK } from "../constants.ts";
import { noiseBand } from "../contrast.ts";
import type { Gate, Suspicion } from "../gate.ts";
import { ofRanks } from "../in-ranks.ts";
import { fewestRetained } from "../targets.ts";
import { chainsInWords } from "../words.ts";

const kind = "shared-stream";
const cause = "they share a random stream; give each chain its own seed";
const single: Suspicion = { kind: "single-chain", cause: "run at least two chains", after: 0 };

/** How alike the chains' steps are, in ranks. */
interface Likeness {
  /** The mean correlation of all pairs, and its standard error. */
  correlation: number;
  error: number;
  /** Chains that copy each other, and −ln of the chance that they would by luck. */
  copies: Chain[];
  surprise: number;
}

const likeness = ofRanks(likenessOf);

/** The chains do not move in step, as they do when they share a random stream. */
export const independence: Gate = (series, context) => {
  const { length } = series.chains;
  if (length < 2) {
    const message = "one chain cannot show that chains agree";
    return {
      pass: false,
      value: 1,
      limit: 2,
      direction: "least",
      units: "",
      message,
      suspicion: single,
    };
  }
  const { correlation, error, copies, surprise } = likeness(series, context);
  const subject = series.definition.variable ?? series.name;
  const byLuck = Math.log((length * length * context.seriesCount) / RARE_RISK);
  if (surprise > byLuck) {
    const message = `${subject}: ${chainsInWords(copies, length)} are not independent, since they repeat each other`;
    return {
      pass: false,
      value: surprise,
      limit: byLuck,
      chain: copies[0],
      units: "",
      message,
      suspicion: { kind, cause, after: FEWEST_RETAINED / 2 },
    };
  }
  const limit = Math.max(NEGLIGIBLE, noiseBand(context, 1, RARE_RISK) * error);
  const measure = "the chains' steps have a correlation of";
  if (!(correlation > limit))
    return { pass: true, value: correlation || 0, limit: limit || 1, measure, units: "" };
  const after = series.discarded + fewestRetained(length);
  return {
    pass: false,
    value: correlation,
    limit,
    measure,
    units: "",
    suspicion: { kind, cause, after },
  };
};

function likenessOf({ draws, plain, folded }: Ranks): Likeness {
  const length = draws.length / plain.chains.length;
  const paths = plain.chains.map((_, chain) =>
    draws.subarray(chain * length, (chain + 1) * length),
  );
  const steps = paths.map(stepsOf);
  // Chains that share a stream run into each other, so only neighbours need comparing.
  const order = [...paths.keys()].sort(
    (a, b) =>
      plain.chains[a].mean - plain.chains[b].mean || folded.chains[a].mean - folded.chains[b].mean,
  );
  let surprise = 0;
  const copied = new Set<number>();
  for (let at = 1; at < order.length; at++) {
    const [first, second] = [order[at - 1], order[at]];
    const { correlation } = together([steps[first], steps[second]]);
    if (!(correlation > COPY_CORRELATION)) continue;
    // Rare events coincide more easily than a normal law would have it.
    const normal = (-steps[first].length / 3) * Math.log(Math.max(0, 1 - correlation ** 2));
    surprise = Math.max(surprise, Math.min(normal, entropyOf(paths[first])));
    copied.add(first).add(second);
  }
  const copies = plain.chains.filter((_, at) => copied.has(at)).map(({ chain }) => chain);
  return { ...together(steps), copies, surprise };
}

/** From each defined value to the next, less the mean step, which a common drift would add. */
function stepsOf(path: Float64Array): number[] {
  const steps: number[] = [];
  let sum = 0;
  for (let at = 1, last = path[0]; at < path.length; at++) {
    steps.push(path[at] - last || 0);
    sum += steps[at - 1];
    last = path[at] || last;
  }
  for (let at = 0; at < steps.length; at++) if (steps[at] !== 0) steps[at] -= sum / steps.length;
  return steps;
}

/** The error is that under random signs, which holds for rare events too. */
function together(chains: readonly number[][]): { correlation: number; error: number } {
  let squares = 0;
  let products = 0;
  let variance = 0;
  for (let at = 0; at < chains[0].length; at++) {
    let sum = 0;
    let own = 0;
    let fourths = 0;
    for (const steps of chains) {
      sum += steps[at];
      own += steps[at] ** 2;
      fourths += (steps[at] * steps[at]) ** 2;
    }
    squares += own;
    products += sum * sum - own;
    variance += 2 * (own * own - fourths);
  }
  const scale = squares * (chains.length - 1);
  // Neighbouring steps share a value, which adds half to the variance.
  return { correlation: products / scale, error: Math.sqrt(1.5 * variance) / scale };
}

/** −ln of the chance of drawing this very path from its own values. */
function entropyOf(path: Float64Array): number {
  const counts = new Map<number, number>();
  for (const rank of path) counts.set(rank, (counts.get(rank) ?? 0) + 1);
  return [...counts.values()].reduce(
    (sum, count) => sum - count * Math.log(count / path.length),
    0,
  );
}
