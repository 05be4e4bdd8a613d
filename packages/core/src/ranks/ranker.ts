import { type Round, spanOf } from "../align/round.ts";
import { doubles } from "../doubles.ts";
import { ClosedSums } from "../estimate/closed-sums.ts";
import type { Block } from "../estimate/history.ts";
import { type Levels, levelsOf, type Ranked, type Ranks } from "../estimate/series.ts";
import { Totals } from "../estimate/totals.ts";
import { Traces } from "../estimate/traces.ts";
import type { Chain } from "../events.ts";
import { toMidRanks } from "./mid-ranks.ts";

/** Ranking costs more than all the other estimates, so it takes in this many new blocks at a time. */
const AT_A_TIME = 4;

/** The blocks whose draws are ranked at one iteration. */
export interface Ranking {
  blocks: readonly Block[];
  ranked: Ranked;
}

/** Ranks the draws of one run's series. */
export class Ranker {
  private readonly sums: ClosedSums;
  /** Blocks of one draw, with a column of plain ranks and one of folded ranks. They are reused. */
  private readonly scores: Block[] = [];
  /** Known by its last draws, since a refused event's have the same iteration as the next one's. */
  private chosen: { ranked: Ranked; last: Float64Array } | undefined;
  /** Of one series only. Those of all would be too large to keep. */
  private latest: { ranked: Ranked; series: number; ranks: Ranks } | undefined;

  constructor(private readonly chains: readonly Chain[]) {
    this.sums = new ClosedSums(new Totals(chains.length));
  }

  choose(retained: readonly Block[], round: Round): Ranking {
    const { length } = retained;
    const draws = length > AT_A_TIME ? length - (length % AT_A_TIME) : length;
    const last = retained[draws - 1];
    const { from, to } = spanOf(round, retained[0].from, last.from);
    let { chosen } = this;
    if (chosen?.last !== last.draws || chosen.ranked.from !== from || chosen.ranked.draws !== draws)
      chosen = this.chosen = { ranked: { from, to, draws }, last: last.draws };
    return { blocks: retained.slice(0, draws), ranked: chosen.ranked };
  }

  rank({ blocks, ranked }: Ranking, series: number): Ranks {
    if (this.latest?.ranked !== ranked || this.latest.series !== series)
      this.latest = { ranked, series, ranks: this.ranksOf(blocks, series) };
    return this.latest.ranks;
  }

  private ranksOf(blocks: readonly Block[], series: number): Ranks {
    const { scores } = this;
    const { length } = blocks;
    const chains = this.chains.length;
    const draws = doubles(chains * length);
    for (let index = 0; index < length; index++) {
      scores[index] ??= { from: index, to: index, moments: new Float64Array(6 * chains), draws };
      const values = blocks[index].draws;
      for (let chain = 0; chain < chains; chain++)
        draws[chain * length + index] = values[series * chains + chain];
    }
    const { length: count } = toMidRanks(draws);
    for (let index = 0; index < length; index++) {
      const { moments } = scores[index];
      for (let chain = 0; chain < chains; chain++) {
        const plain = 3 * chain;
        const folded = 3 * (chains + chain);
        const rank = draws[chain * length + index] / (count + 1);
        moments[plain] = moments[folded] = rank > 0 ? 1 : 0;
        moments[plain + 1] = rank || 0;
        moments[folded + 1] = Math.abs(rank - 0.5) || 0;
      }
    }
    const used = scores.slice(0, length);
    return { plain: this.levelsIn(used, 0), folded: this.levelsIn(used, 1), draws };
  }

  private levelsIn(scores: readonly Block[], column: number): Levels {
    this.sums.restart(column);
    return levelsOf(new Traces(scores, this.sums), this.chains);
  }
}
