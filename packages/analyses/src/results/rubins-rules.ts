import { jsonNumber } from "@fcs-monitor/core";
import { studentt } from "jstat";

/** One term of an analysis over the retained run, with `null` for what the run cannot give. */
export interface TermEstimates {
  /** Of the term's estimates. */
  mean: number | null;
  sd: number | null;
  mcse: number | null;
  ess: number | null;
  /** The means of its complete-data variances and degrees of freedom. No degrees means infinite. */
  samplingVariance: number | null;
  degrees: number | null;
}

/** A term pooled over imputations, with `null` for what the run cannot give. */
export interface PooledTerm {
  estimate: number | null;
  se: number | null;
  /** Also `null` when infinite. */
  df: number | null;
  /** The 95% interval. */
  low: number | null;
  high: number | null;
  /** Two-sided, against zero. */
  p: number | null;
  /** The fraction of missing information. */
  fmi: number | null;
  /** The Monte Carlo error of `estimate`. */
  mcse: number | null;
  /** How many independent imputations would make `se` repeatable to 5%. */
  imputationsNeeded: number | null;
}

export interface Result extends PooledTerm {
  /** Whether the run has passed, on this term too. Until it has, the figures may be biased. */
  passed: boolean;
}

/** The coefficient of variation of the SE, from one set of imputations to another, that is aimed at. */
const REPEATABILITY = 0.05;
/** Past this, jstat's t loses digits, and is the normal to six. */
const MOST_DEGREES = 1e6;

/**
 * Rubin's rules for correlated imputations. The total variance is W + B + MCSE², where W is the mean
 * complete-data variance and B the variance of the estimates; for m independent imputations MCSE² is
 * B / m, which gives the usual rules. The degrees of freedom are those of Barnard and Rubin (1999)
 * with the ESS as m, and `imputationsNeeded` is the quadratic rule of von Hippel (2020).
 *
 * @example rubinsRules({ mean: 2, sd: 0.3, mcse: 0.03, ess: 100, samplingVariance: 0.5, degrees: 96 })
 */
export function rubinsRules({
  mean,
  sd,
  samplingVariance,
  degrees,
  ...run
}: TermEstimates): PooledTerm {
  const estimate = mean ?? Number.NaN;
  // An estimate that no imputed cell reaches has no Monte Carlo error, and so no ESS.
  const mcse = sd === 0 ? 0 : (run.mcse ?? Number.NaN);
  const missing = (sd ?? Number.NaN) ** 2 + mcse ** 2;
  const total = (samplingVariance ?? Number.NaN) + missing;
  const share = missing / total;
  // Two imputations are the fewest that have a variance.
  const ofImputations = sd === 0 ? Infinity : (Math.max(2, run.ess ?? Number.NaN) - 1) / share ** 2;
  const ofData =
    degrees === null ? Infinity : ((degrees + 1) / (degrees + 3)) * degrees * (1 - share);
  const df = 1 / (1 / ofImputations + 1 / ofData);
  const fmi = share + ((1 - share) * 2) / (df + 3);
  const se = Math.sqrt(total);
  const { quantile, p } = studentT(estimate / se, Math.min(df, MOST_DEGREES));
  return {
    estimate: jsonNumber(estimate),
    se: jsonNumber(se),
    df: jsonNumber(df),
    low: jsonNumber(estimate - quantile * se),
    high: jsonNumber(estimate + quantile * se),
    p: jsonNumber(p),
    fmi: jsonNumber(fmi),
    mcse: jsonNumber(mcse),
    imputationsNeeded: jsonNumber(Math.ceil(1 + (fmi / REPEATABILITY) ** 2 / 2)),
  };
}

/** The 97.5% point, and the chance of a statistic as far from zero. */
function studentT(statistic: number, df: number): { quantile: number; p: number } {
  if (!(df > 0)) return { quantile: Number.NaN, p: Number.NaN };
  return {
    quantile: studentt.inv(0.975, df),
    // The tail itself, since one less the distribution function rounds a small p to 0.
    p: 2 * studentt.sf(Math.abs(statistic), df),
  };
}
