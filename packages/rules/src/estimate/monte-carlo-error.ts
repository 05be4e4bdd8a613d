import { BATCH_COUNTS, type Estimator, lugsail } from "@fcs-monitor/core";
import { MANY_TIMES, PRIOR_DEGREES, SKEW_ALLOWANCE, UNSEEN_DEPENDENCE } from "../constants.ts";

/**
 * The default estimator: replicated lugsail batch means, at batch sizes that triple.
 *
 * Short batches miss slow dependence, and long ones are too few to trust. So each longer size may
 * only raise the autocorrelation time τ, by a share that grows with its degrees of freedom, until
 * the batches are long beside τ (Sokal 1997). The result errs a little high, most in a short run.
 * It is NaN for under four iterations, and never less than the error of independent draws.
 */
export const batchMeansError: Estimator = (traces) => {
  const { iterations, pooled } = traces;
  if (iterations < 4) return Number.NaN;
  let time = 1;
  let finer = Number.NaN;
  for (const perChain of BATCH_COUNTS) {
    const { replicated, count } = traces.batches(perChain);
    const excess = lugsail(replicated, finer) / pooled.sd ** 2 - time;
    if (excess > 0) time += (excess * (count - 1)) / (count - 1 + PRIOR_DEGREES);
    finer = replicated;
    if (pooled.count / count > MANY_TIMES * time) break;
  }
  time += ((time - 1) * UNSEEN_DEPENDENCE) / Math.max(iterations, UNSEEN_DEPENDENCE);
  // Batches of middling length are nearly independent, and still enough to show a skew.
  const skewness = Math.abs(traces.skewness(BATCH_COUNTS[2])) || 0;
  return pooled.sd * Math.sqrt(time / pooled.count) * (1 + SKEW_ALLOWANCE * skewness);
};
