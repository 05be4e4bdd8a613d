import type { Levels, Ranked, Ranks, Series } from "@fcs-monitor/core";
import { NEGLIGIBLE, RISK } from "./constants.ts";
import { type Contrast, type Strictness, weigh } from "./contrast.ts";
import type { GateResult } from "./gate.ts";
import { fewestRetained } from "./targets.ts";

const RANK_UNITS = "SD of the ranks";

/** As `weigh`, for contrasts of ranks, which have no units and so are given in their own SDs. */
export function weighRanks(
  ranks: Levels,
  context: Strictness,
  contrasts: readonly Contrast[],
  risk = RISK,
): GateResult {
  // A chain can have no value among so few draws.
  const told = contrasts.filter(({ value, error }) => Number.isFinite(value + error));
  const result = ranks.sd > 0 ? weigh(ranks, context, told, risk) : undefined;
  if (!result)
    return {
      pass: true,
      value: 0,
      limit: NEGLIGIBLE,
      measure: contrasts[0].measure,
      units: RANK_UNITS,
    };
  result.value /= ranks.sd;
  result.limit /= ranks.sd;
  result.units = RANK_UNITS;
  return result;
}

/** A test of a series' ranks. They change only every few blocks, and its answer is kept as long. */
export function ofRanks<Answer>(
  test: (ranks: Ranks, context: Strictness) => Answer,
): (series: Series, context: Strictness) => Readonly<Answer> {
  const kept = new WeakMap<Ranked, { seriesCount: number; answers: Answer[] }>();
  return (series, { seriesCount, lenient }) => {
    let known = kept.get(series.ranked);
    if (known?.seriesCount !== seriesCount) {
      known = { seriesCount, answers: [] };
      kept.set(series.ranked, known);
    }
    const at = 2 * series.index + +lenient;
    known.answers[at] ??= test(series.ranks(), { seriesCount, lenient });
    return known.answers[at];
  };
}

/** Extreme values widen the limits of means, so a pass must hold for these contrasts of ranks too. */
export function checkInRanks(
  contrasts: (levels: Levels) => Contrast[],
): (result: GateResult | undefined, series: Series, context: Strictness) => GateResult | undefined {
  const test = ofRanks(({ plain }, context) => weighRanks(plain, context, contrasts(plain)));
  return (result, series, context) => {
    // Ranking is costly, and a run that is too short to pass has no use for it.
    if (!result?.pass || series.iterations < fewestRetained(series.chains.length)) return result;
    const ranked = test(series, context);
    return ranked.pass ? result : { ...ranked };
  };
}
