// Imputed and observed values can rightly differ, so these comparisons do not block.
import { formatNumber, own } from "@fcs-monitor/core";
import { FEWEST_SEEN, SHARE_LEFT } from "../constants.ts";
import { isDerived } from "../diagnoses/methods.ts";
import { defineGate, type Gate, type Track } from "../gate.ts";
import { warn } from "./warning.ts";

type Means = ReadonlyMap<string, number>;

/** Each variable's recent mean of one figure, over all chains. */
function trackMean(field: "spread" | "correlation"): Track<Means> {
  return (state = new Map(), { cells, count }) => {
    if (cells.size === 0) return state;
    const means = new Map(state);
    for (const [variable, evidence] of cells) {
      const now = evidence.reduce((sum, one) => sum + Number(one[field]), 0) / evidence.length;
      const before = state.get(variable) ?? now;
      if (!Number.isNaN(now))
        means.set(variable, before + (now - before) / Math.min(count, FEWEST_SEEN));
    }
    return means;
  };
}

export const correlation: Gate = defineGate<Means>(
  ({ definition: { variable = "" } }, { run }, means) => {
    const partner = own(run.round.facts.partners, variable);
    const imputed = means.get(variable) ?? Number.NaN;
    if (!partner || !(imputed / partner.correlation < SHARE_LEFT)) return undefined;
    // A derived variable and its inputs must not predict each other.
    const { model } = run.round.facts;
    if (isDerived(own(model, variable)) || isDerived(own(model, partner.variable)))
      return undefined;
    const [now, observed] = [imputed, partner.correlation].map((value) => value.toFixed(2));
    return warn(
      imputed,
      partner.correlation,
      `${variable} has a correlation of ${observed} with ${partner.variable} where both are observed, ` +
        `but ${now} in the imputed rows; check that each predicts the other`,
    );
  },
  { everySeries: true, track: trackMean("correlation") },
);

export const shrinkage: Gate = defineGate<Means>(
  ({ definition: { variable = "" } }, { run }, means) => {
    const { spreads, missing } = run.round.facts;
    const share = (means.get(variable) ?? Number.NaN) / (own(spreads, variable) ?? Number.NaN);
    // A few rows can well be alike.
    if (!(share < SHARE_LEFT ** 2 && Number(own(missing, variable)) >= FEWEST_SEEN))
      return undefined;
    const message = `${variable} has imputed cells whose SD is only ${formatNumber(100 * share, 2)}% of the observed SD`;
    return warn(share, SHARE_LEFT ** 2, message);
  },
  { everySeries: true, track: trackMean("spread") },
);
