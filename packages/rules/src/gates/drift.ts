import type { Levels, Series } from "@fcs-monitor/core";
import { KEEN_RISK, KEPT_PACE, LONG_RUN } from "../constants.ts";
import { type Contrast, chainNoise, weigh, worse } from "../contrast.ts";
import type { Gate, GateContext, GateResult } from "../gate.ts";
import { checkInRanks } from "../in-ranks.ts";
import { statedLimit } from "../tolerance.ts";

const TOGETHER = "the chains drift together over the retained run by";
const ALONE = "one chain drifts over the retained run by";
const cause =
  "it keeps moving at its early pace; look for feedback between variables, or a parameter that the data do not identify";

/** A straight line through the retained iterations is level, on average and in each chain. */
export const drift: Gate = (series, context) => {
  const result = weighTrends(series, context);
  if (result?.pass !== false || !keepsPace(series, context)) return result;
  // The usual limit is so keen that a slow series can double it by chance: `ar-0.95`.
  if (weighTrends(series, { ...context, lenient: true })?.pass) return result;
  return { ...result, suspicion: { kind: "drifting", cause, after: LONG_RUN } };
};

const inRanks = checkInRanks((ranks) => [commonTrend(ranks, TOGETHER)]);

function weighTrends(series: Series, context: GateContext): GateResult | undefined {
  const limit = statedLimit(context.tolerance, "drift", series.sd);
  const together = weigh(series, context, [commonTrend(series, TOGETHER, limit)], KEEN_RISK);
  const alone = weigh(series, context, chainTrends(series, ALONE, limit));
  const result = worse(together, alone);
  return limit === undefined ? inRanks(result, series, context) : result;
}

/** The mean rise of the chains' lines. If one chain gives most of it, that chain is named. */
export function commonTrend(levels: Levels, measure: string, limit?: number): Contrast {
  let changes = 0;
  let weights = 0;
  for (const { trend } of levels.chains) {
    changes += trend.change * trend.weight;
    weights += trend.weight;
  }
  const leader = levels.chains.find(({ trend }) => {
    const own = (trend.change * trend.weight) / changes;
    return own > (1 + trend.weight / weights) / 2;
  });
  return {
    measure: leader
      ? measure.replace(TOGETHER, "one chain drifts, and moves the average by")
      : measure,
    value: changes / weights,
    error: levels.noise / Math.sqrt(weights),
    chain: leader?.chain,
    limit,
  };
}

function chainTrends(levels: Levels, measure: string, limit: number | undefined): Contrast[] {
  return levels.chains.map((chain) => ({
    measure,
    value: chain.trend.change,
    error: chainNoise(levels, chain) / Math.sqrt(chain.trend.weight),
    chain: chain.chain,
    limit,
  }));
}

/** Whether the later half of the run has moved the same way as all of it, and nearly as fast. */
function keepsPace({ index }: Series, { run }: GateContext): boolean {
  if (run.round.count < LONG_RUN) return false;
  const whole = run.traces(index);
  const late = whole.from(whole.middle);
  const [all, lately] = [whole, late].map((traces) =>
    traces.chains.reduce(
      (sum, _, chain) => sum + traces.trend(chain).change / traces.iterations,
      0,
    ),
  );
  return lately / all > (2 * KEPT_PACE) / (1 + KEPT_PACE);
}
