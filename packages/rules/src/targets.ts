import type { Series } from "@fcs-monitor/core";
import {
  DEFAULT_ESS,
  DRIFT_EVIDENCE,
  FEWEST_RETAINED,
  LEAST_ESS,
  MANY_SERIES,
  RELIEF_AFTER,
} from "./constants.ts";

/** Gates ask for every series, and a cube root is slow. */
const fewestByChains: number[] = [];

/** The fewest retained iterations that can pass. */
export function fewestRetained(chains: number): number {
  fewestByChains[chains] ??= Math.max(
    FEWEST_RETAINED,
    Math.round(Math.cbrt(DRIFT_EVIDENCE / Math.max(2, chains))),
  );
  return fewestByChains[chains];
}

/** The ESS that a series needs now, and once the run is long enough for low stakes to count. */
export interface EssTargets {
  ess: number;
  laterEss: number;
}

/** In a short run a low ESS is also the best sign of a stray chain, so low stakes count only later. */
function reliefAt(chains: number): number {
  return RELIEF_AFTER * fewestRetained(chains);
}

/**
 * The targets of a series when the user states none.
 *
 * A Monte Carlo error of a tenth of the standard error takes 100 times the fraction of missing
 * information (White, Royston and Wood 2011), which is taken as 1 where it is not known.
 * The least of many estimates is low by chance, which is allowed for, except in an analysis.
 */
export function defaultEss(series: Series, seriesCount: number): EssTargets {
  const { sd, samplingVariance, iterations, chains, definition } = series;
  const allowance =
    definition.analysis === undefined ? Math.max(1, MANY_SERIES * Math.log(seriesCount)) : 1;
  const target = (missingInformation: number): number =>
    Math.ceil(Math.max(LEAST_ESS, (DEFAULT_ESS * missingInformation) / allowance));
  const laterEss = target(1 / (1 + samplingVariance / (sd * sd)) || 1);
  return { ess: iterations >= reliefAt(chains.length) ? laterEss : target(1), laterEss };
}

/** How many retained rounds meet either target, if each adds `essPerRound`. */
export function roundsForEss(
  { ess, laterEss }: EssTargets,
  essPerRound: number,
  chains: number,
): number {
  return Math.min(ess / essPerRound, Math.max(reliefAt(chains), laterEss / essPerRound));
}
