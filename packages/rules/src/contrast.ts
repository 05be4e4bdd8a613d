import { type Chain, chiSquareQuantile, type Levels, type Moments } from "@fcs-monitor/core";
import { NEGLIGIBLE, RARE_RISK, RISK } from "./constants.ts";
import type { GateContext, GateResult } from "./gate.ts";
import { withinLimit } from "./tolerance.ts";

/** A difference that should be 0, with its standard error. */
export interface Contrast {
  /** Worded to stand before the value. */
  measure: string;
  value: number;
  error: number;
  /** For the root mean square of several differences: their degrees of freedom. */
  degrees?: number;
  chain?: Chain;
  /** A stated limit, which replaces the default. */
  limit?: number;
}

/** What the default limits depend on, besides the series. */
export type Strictness = Pick<GateContext, "seriesCount" | "lenient">;

/** The bands that were last worked out. A run asks for the same dozen, for every series. */
const bands: { p: number; degrees: number; band: number }[] = [];
const KEPT_BANDS = 64;

/**
 * How many standard errors a default limit allows. A healthy run exceeds it, somewhere among all
 * its series and the `comparisons` of each, with about the chance `risk` at any one iteration.
 */
export function noiseBand(
  context: Strictness,
  comparisons: number,
  risk = RISK,
  degrees = 1,
): number {
  const p = (context.lenient ? RARE_RISK : risk) / (comparisons * context.seriesCount);
  for (const known of bands) if (known.p === p && known.degrees === degrees) return known.band;
  const band = Math.sqrt(chiSquareQuantile(p, degrees) / degrees);
  if (bands.unshift({ p, degrees, band }) > KEPT_BANDS) bands.pop();
  return band;
}

/** The default limit on a difference that has this standard error. */
export function defaultLimit(series: Moments, band: number, standardError: number): number {
  return Math.max(NEGLIGIBLE * series.sd, band * standardError);
}

/** One chain's noise: the common one, raised if this chain varies more, as after a rare event. */
export function chainNoise(series: Levels, chain: Moments): number {
  return chain.sd > series.withinSd ? series.noise * (chain.sd / series.withinSd) : series.noise;
}

/**
 * Holds contrasts to their default limits, and gives the one that comes nearest to its limit or goes
 * furthest past it. Undefined when none fails but some cannot be told.
 */
export function weigh(
  levels: Moments,
  context: Strictness,
  contrasts: readonly Contrast[],
  risk = RISK,
): GateResult | undefined {
  const band = noiseBand(context, contrasts.length, risk, contrasts[0]?.degrees);
  let worst: Contrast | undefined;
  let worstLimit = 0;
  let most = -1;
  let unknown = false;
  for (const contrast of contrasts) {
    const value = Math.abs(contrast.value);
    const limit = contrast.limit ?? defaultLimit(levels, band, contrast.error);
    const ratio = withinLimit(value, limit, levels.mean)
      ? Math.min(1, value / limit || 0)
      : value / limit;
    if (!Number.isFinite(value + limit)) unknown = true;
    else if (ratio > most) {
      worst = contrast;
      worstLimit = limit;
      most = ratio;
    }
  }
  const pass = most <= 1;
  if (!worst || (unknown && pass)) return undefined;
  return {
    pass,
    value: Math.abs(worst.value),
    limit: worstLimit,
    chain: worst.chain,
    measure: worst.measure,
    units: undefined,
  };
}

/** The first of two results if it fails, and otherwise the one that is nearer to failing. */
export function worse(
  first: GateResult | undefined,
  second: GateResult | undefined,
): GateResult | undefined {
  if (first?.pass === false) return first;
  if (second?.pass === false) return second;
  return first && second && (excessOf(second) > excessOf(first) ? second : first);
}

/** How many times its limit a value is, or how far it falls short of a least. At most 1 in a pass. */
export function excessOf({ pass, value, limit }: GateResult): number {
  const ratio = Math.abs(value / limit) || 0;
  return pass ? Math.min(1, ratio) : Math.max(ratio, 1 / ratio);
}
