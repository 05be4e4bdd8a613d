import { doubles } from "../doubles.ts";
import type { Block } from "../estimate/history.ts";
import { levelsOf, type Ranks } from "../estimate/series.ts";
import { Totals } from "../estimate/totals.ts";
import { tracesReader } from "../estimate/traces.ts";
import type { Chain } from "../events.ts";
import { toMidRanks } from "./mid-ranks.ts";

/** Returns a function that ranks one series' draws in some blocks. It reuses its buffers. */
export function ranker(
  chains: readonly Chain[],
): (blocks: readonly Block[], series: number) => Ranks {
  // The two columns take turns at one set of sums, so none outlives the ranks that it is of.
  const read = tracesReader(new Totals(chains.length), 0);
  // Blocks of one draw, with a column of plain ranks and one of folded ranks.
  const scores: Block[] = [];
  return (blocks, series) => {
    const { length } = blocks;
    const draws = doubles(chains.length * length);
    for (let index = 0; index < length; index++) {
      scores[index] ??= {
        from: index,
        to: index,
        moments: new Float64Array(6 * chains.length),
        draws,
      };
      for (let chain = 0; chain < chains.length; chain++) {
        draws[chain * length + index] = blocks[index].draws[series * chains.length + chain];
      }
    }
    const { length: count } = toMidRanks(draws);
    for (let chain = 0, at = 0; chain < chains.length; chain++) {
      const [plain, folded] = [3 * chain, 3 * (chains.length + chain)];
      for (let index = 0; index < length; index++, at++) {
        const { moments } = scores[index];
        const rank = draws[at] / (count + 1);
        moments[plain] = moments[folded] = rank > 0 ? 1 : 0;
        moments[plain + 1] = rank || 0;
        moments[folded + 1] = Math.abs(rank - 0.5) || 0;
      }
    }
    const used = scores.slice(0, length);
    return {
      plain: levelsOf(read(used, 0), chains),
      folded: levelsOf(read(used, 1), chains),
      draws,
    };
  };
}
