import type { ChainEstimates, Levels, Moments, Series } from "@fcs-monitor/core";
import { type Contrast, chainNoise, weigh, worse } from "../contrast.ts";
import type { Gate, GateContext, GateResult } from "../gate.ts";
import { checkInRanks } from "../in-ranks.ts";
import { fewestRetained } from "../targets.ts";
import { statedLimit } from "../tolerance.ts";

const cause =
  "the chains stay apart; look for a variable that is imputed from its own derivative, or for collinear predictors";

/** The chain means lie close: no chain strays, and they scatter no more than chance explains. */
export const agreement: Gate = (series, context) => {
  if (series.chains.length < 2 || series.windows.length === 0) return undefined;
  const stated = statedLimit(context.tolerance, "chainRange", series.sd);
  if (stated !== undefined) return weigh(series, context, ranges(series, stated));
  return suspectTrapped(series, byDefault(series, context));
};

const measure = "one chain's mean differs from the others' by";
const inRanks = checkInRanks((ranks) => strays(ranks, measure));

function byDefault(series: Series, context: GateContext): GateResult | undefined {
  const stray = weigh(series, context, strays(series, measure));
  return inRanks(worse(stray, weigh(series, context, [scatter(series)])), series, context);
}

export function suspectTrapped(
  series: Series,
  result: GateResult | undefined,
): GateResult | undefined {
  if (result?.pass !== false) return result;
  const after = fewestRetained(series.chains.length);
  return { ...result, suspicion: { kind: "trapped", cause, after } };
}

/** Each chain's mean, less that of the others. */
export function strays(levels: Levels, measure: string): Contrast[] {
  const { chains, count, mean, noise } = levels;
  return chains.map((chain) => {
    const others = count - chain.count;
    const error = Math.sqrt(chainNoise(levels, chain) ** 2 / chain.count + noise ** 2 / others);
    const value = ((chain.mean - mean) * count) / others;
    // Of two chains, neither is more astray than the other.
    return { measure, value, error, chain: chains.length > 2 ? chain.chain : undefined };
  });
}

/** Many chains can form groups, of which no one chain strays far. */
function scatter({ chains, count, mean, noise }: Series): Contrast {
  const degrees = chains.length - 1;
  const squares = chains.reduce((sum, chain) => sum + (chain.mean - mean) ** 2, 0);
  return {
    measure: "the chain means have an SD of",
    value: Math.sqrt(squares / degrees),
    error: noise * Math.sqrt(chains.length / count),
    degrees,
  };
}

/** The highest chain mean less the lowest, over the retained run and in each recent window. */
function ranges({ chains, windows }: Series, limit: number): Contrast[] {
  const range = (measure: string, part: (chain: ChainEstimates) => Moments): Contrast => {
    const means = chains.map((chain) => part(chain).mean);
    const [low, high] = [Math.min(...means), Math.max(...means)];
    const centre = means.reduce((sum, mean) => sum + mean) / means.length;
    const furthest = chains[means.indexOf(high - centre >= centre - low ? high : low)];
    return { measure, value: high - low, error: 0, chain: furthest?.chain, limit };
  };
  return [
    range("the chain means differ by", (chain) => chain),
    ...windows.map((_, at) =>
      range("in a recent window the chain means differ by", (chain) => chain.windows[at]),
    ),
  ];
}
