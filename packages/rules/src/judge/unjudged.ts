import type { Series } from "@fcs-monitor/core";
import { CLEAR_EXCESS, DEFAULT_ESS, FEWEST_SEEN, SPARSE_SHARE } from "../constants.ts";

/** Why a series is left to the others to decide, if it is. */
export function whyUnjudged(series: Series, hasTolerance: boolean): string | undefined {
  const { count, mean, sd, withinSd, chains, iterations, definition } = series;
  const sparse = chains.every((chain) => chain.count < SPARSE_SHARE * iterations);
  if (sparse && count < DEFAULT_ESS / SPARSE_SHARE) {
    // A few values are enough to show chains that lie far apart.
    const apart = count >= chains.length + FEWEST_SEEN && sd > CLEAR_EXCESS * withinSd;
    if (hasTolerance || apart) return undefined;
    if (count === 0 && definition.cells === 1) return "undefined for a single cell";
    const reason = definition.undefinedWhen ? ` (${definition.undefinedWhen})` : "";
    return `${count === 0 ? "always" : "mostly"} undefined${reason}`;
  }
  // Summing the same cells in another order can change the last digit.
  const dust = 4 * Number.EPSILON * Math.abs(mean);
  // The means too, since the SD of very small numbers underflows to 0.
  const differs = sd > dust || chains.some((chain) => Math.abs(chain.mean - mean) > dust);
  return differs || Number.isNaN(sd) ? undefined : "constant";
}
