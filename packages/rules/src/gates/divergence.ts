import type { ChainEstimates, Series } from "@fcs-monitor/core";
import { EXPLOSION, FEWEST_RETAINED, LONG_RUN } from "../constants.ts";
import type { Gate, GateContext, GateResult } from "../gate.ts";
import { ofRanks, weighRanks } from "../in-ranks.ts";
import { fewestRetained } from "../targets.ts";
import { commonTrend } from "./drift.ts";
import { spread } from "./spread.ts";

const cause =
  "the sampler is diverging; look for feedback between variables, or separation in a model";

/** The spread neither grows nor collapses: no drift in folded ranks, and no explosion. */
export const divergence: Gate = (series, context) =>
  explosion(series, context) ?? { ...foldedDrift(series, context) };

const foldedDrift = ofRanks(({ folded }, context) => {
  const trend = commonTrend(folded, "");
  const grows = trend.value > 0;
  trend.measure = `its distance from the median ${grows ? "grows" : "shrinks"} over the retained run by`;
  const result = weighRanks(folded, context, [trend]);
  if (grows && !result.pass) result.suspicion = { kind: "diverging", cause, after: LONG_RUN };
  return result;
});

/** Ranks cannot tell an explosion from a drift. */
function explosion(series: Series, context: GateContext): GateResult | undefined {
  const { name, chains, count, sd, discarded } = series;
  if (count > 1 && !Number.isFinite(sd)) {
    const message = `${name}: its values are too large to square`;
    return {
      pass: false,
      value: Infinity,
      limit: EXPLOSION,
      units: "",
      message,
      suspicion: { kind: "diverging", cause },
    };
  }
  const growing = chains.filter((chain) => growthOf(chain) > EXPLOSION);
  if (growing.length === 0) return undefined;
  // In short windows one chain can do so by chance, but not all.
  const all = growing.length === chains.length;
  // Two spikes of a heavy tail can do so too, but they do not set the chain's ranks apart.
  const sure = all || spread(series, context, undefined)?.pass === false;
  const after = all ? FEWEST_RETAINED : discarded + fewestRetained(chains.length);
  return {
    pass: false,
    value: growthOf(growing[0]),
    limit: EXPLOSION,
    chain: all ? undefined : growing[0].chain,
    measure: "its SD grew in every recent window, each time by a factor of",
    units: "",
    suspicion: sure ? { kind: "diverging", cause, after } : undefined,
  };
}

/** The least factor by which the SD grew from one window to the next. */
function growthOf({ windows }: ChainEstimates): number {
  let least = windows[0]?.sd > 0 ? Infinity : 0;
  for (let at = 1; at < windows.length; at++)
    least = Math.min(least, windows[at].sd / windows[at - 1].sd);
  return least;
}
