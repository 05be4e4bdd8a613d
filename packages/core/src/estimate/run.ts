import { type Round, spanOf } from "../align/round.ts";
import type { Estimates } from "../decision.ts";
import { own } from "../options.ts";
import { Ranker, type Ranking } from "../ranks/ranker.ts";
import { type Stage, scanStage } from "../stage.ts";
import { errorAt, quote } from "../text.ts";
import { noiseOf } from "./batches.ts";
import type { Estimation } from "./estimation.ts";
import { splitRhat } from "./formulas.ts";
import type { Span } from "./history.ts";
import {
  appendRound,
  emptyHistories,
  type Histories,
  type Retention,
  toRetention,
} from "./retention.ts";
import { type Selection, Selector } from "./selection.ts";
import { estimateChains, estimatesOf, type Series } from "./series.ts";
import { Totals } from "./totals.ts";
import { type Traces, type TracesReader, tracesReader } from "./traces.ts";

/** The stage that folds each round into the run. Nothing is estimated until it is asked for. */
export function estimateStage(estimation: Estimation): Stage<Round, Run> {
  return scanStage((previous, round) => new Run(round, estimation, previous));
}

/** What all iterations of a run share. */
interface Tools {
  retention: Retention;
  /** One for each history, since each keeps its sums. */
  read: TracesReader;
  readRecent: TracesReader;
  readWhole: TracesReader;
  selector: Selector;
  ranker: Ranker;
}

/** The run up to an iteration that all chains have reached. Later events do not change it. */
export class Run {
  readonly iteration: number;
  private readonly tools: Tools;
  private readonly histories: Histories;
  /** A whole series is large, so only its figures are kept. */
  private readonly figures: Estimates[] = [];
  private selection: Selection | undefined;
  private ranking: Ranking | undefined;
  private table: Record<string, Estimates> | undefined;

  /** @internal */
  constructor(
    readonly round: Round,
    /** @internal */
    readonly estimation: Estimation,
    previous: Run | undefined,
  ) {
    this.iteration = round.iteration;
    this.tools = previous?.tools ?? toolsFor(round, estimation);
    this.histories = appendRound(
      previous?.histories ?? emptyHistories(this.tools.retention),
      round,
    );
  }

  /** How many iterations are set aside, from the start. */
  get burnIn(): number {
    return this.select().discarded * this.round.step;
  }

  /** The iterations that the estimates cover; `null` during a fixed burn-in. */
  get retained(): Span | null {
    const { blocks } = this.select();
    return blocks.length > 0 ? spanOf(this.round, blocks[0].from, this.round.count) : null;
  }

  /** How many rounds those are. */
  get length(): number {
    return this.round.count + 1 - (this.select().blocks[0]?.from ?? this.round.count + 1);
  }

  /** How many series have varied at all, and so could stray by chance. At least 1. */
  get seriesCount(): number {
    return this.select().varying;
  }

  /** Whether a block has just filled: at every round up to 64, and then every 2 to 3% of the run. */
  get filledBlock(): boolean {
    return this.histories.filled === this.histories.whole.blocks;
  }

  /** Each series' estimates, as in a decision. */
  get estimates(): Record<string, Estimates> {
    this.table ??= Object.fromEntries(
      this.round.names.map((name, index) => [
        name,
        this.figures[index] ?? estimatesOf(this.series(index)),
      ]),
    );
    return this.table;
  }

  /** All that is estimated of the series at this place in `round.names`, once any is retained. */
  series(index: number): Series | undefined {
    if (this.length === 0) return undefined;
    const series = this.estimate(index);
    this.figures[index] ??= estimatesOf(series);
    return series;
  }

  /** That series from its first iteration on. It is valid until anything else is read. */
  traces(index: number): Traces {
    return this.tools.readWhole(this.histories.whole.blocks, index);
  }

  toJSON(): Pick<Run, "iteration" | "burnIn" | "retained" | "estimates"> {
    const { iteration, burnIn, retained, estimates } = this;
    return { iteration, burnIn, retained, estimates };
  }

  private select(): Selection {
    this.selection ??= this.tools.selector.select(this.histories, this.round);
    return this.selection;
  }

  private estimate(index: number): Series {
    const { round, tools } = this;
    const { blocks, recent, edges, windows, starts } = this.select();
    this.ranking ??= tools.ranker.choose(blocks, round);
    const { ranking } = this;
    const name = round.names[index];
    const definition = round.definitions[index];
    const meanOf = (column: number | undefined): number | undefined =>
      column === undefined ? undefined : tools.read(blocks, column).pooled.mean;
    const companions = round.companions[index];
    const support = meanOf(companions.support) ?? Number(definition.support);
    const samplingVariance =
      meanOf(companions.variances) ?? own(round.facts.samplingVariances, name) ?? Number.NaN;
    const degrees = meanOf(companions.degrees) ?? Number.NaN;
    const traces = tools.read(blocks, index);
    const windowed =
      recent === blocks ? traces : edges.length > 0 ? tools.readRecent(recent, index) : traces;
    const { count, mean, sd, withinSd } = traces.pooled;
    const chains = estimateChains(traces, round.chains, windowed, edges);
    const mcse = this.errorOf(name, traces);
    const ess = (sd / mcse) ** 2;
    return {
      name,
      index,
      definition,
      retained: spanOf(round, blocks[0].from, round.count),
      iterations: traces.iterations,
      discarded: blocks[0].from - 1,
      start: starts[index],
      count,
      mean,
      sd,
      withinSd,
      noise: noiseOf(traces),
      mcse,
      ess,
      autocorrelationTime: count / ess,
      rhat: splitRhat(chains),
      support,
      samplingVariance,
      degrees,
      chains,
      windows,
      ranked: ranking.ranked,
      ranks: () => tools.ranker.rank(ranking, index),
    };
  }

  private errorOf(name: string, traces: Traces): number {
    try {
      const error = this.estimation.estimator(traces);
      if (typeof error === "number" && !(error < 0)) return error;
      throw new Error(`it returned ${quote(error)}, not a standard error or NaN`);
    } catch (cause) {
      const where = `series ${quote(name)} at iteration ${this.iteration}`;
      throw errorAt(`The estimator failed on ${where}`, cause);
    }
  }
}

function toolsFor({ chains, step }: Round, estimation: Estimation): Tools {
  const retention = toRetention(estimation, step);
  const totals = new Totals(chains.length);
  const readWhole = tracesReader(totals);
  return {
    retention,
    read: tracesReader(totals),
    readRecent: tracesReader(totals),
    readWhole,
    selector: new Selector(retention, estimation.automaticBurnIn, readWhole),
    ranker: new Ranker(chains),
  };
}
