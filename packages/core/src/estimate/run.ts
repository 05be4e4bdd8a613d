import { iterationAt, type Round } from "../align/round.ts";
import { type Estimates, jsonNumber } from "../decision.ts";
import { own } from "../options.ts";
import { ranker } from "../ranks/rank-levels.ts";
import { type Stage, scanStage } from "../stage.ts";
import { messageOf, quote } from "../text.ts";
import { noiseOf } from "./batches.ts";
import { type Estimation, WINDOW_COUNT } from "./estimation.ts";
import { splitRhat } from "./formulas.ts";
import type { Block, Span } from "./history.ts";
import {
  appendRound,
  emptyHistories,
  type Histories,
  type Retention,
  wholeBurnIn,
  windowEdges,
} from "./retention.ts";
import { estimateChains, type Ranked, type Ranks, type Series } from "./series.ts";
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
  rank: ReturnType<typeof ranker>;
  /** What the ranks last covered, and those of one series. All series' would be too large to keep. */
  ranked?: Ranked;
  ranks?: { ranked: Ranked; index: number; ranks: Ranks };
  /** By the filled blocks, with which alone they change. */
  starts: WeakMap<readonly Block[], Starts>;
}

/** The burn-in that each series needs, and how many series vary. */
interface Starts {
  starts: number[];
  varying: number;
}

/** The retained blocks, and the recent windows as spans of iterations and as edges among blocks. */
interface Selection extends Starts {
  discarded: number;
  blocks: readonly Block[];
  recent: readonly Block[];
  edges: number[];
  windows: Span[];
  /** The blocks whose draws are ranked, and their span. */
  ranking: readonly Block[];
  ranked: Ranked;
}

/** The run up to an iteration that all chains have reached. Later events do not change it. */
export class Run {
  readonly iteration: number;
  private readonly tools: Tools;
  private readonly histories: Histories;
  /** A whole series is large, so only its figures are kept. */
  private readonly figures: Estimates[] = [];
  private selection: Selection | undefined;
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
    return blocks.length > 0 ? this.span(blocks[0].from, this.round.count) : null;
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

  private span(from: number, to: number): Span {
    return { from: iterationAt(this.round, from), to: iterationAt(this.round, to) };
  }

  private starts(): Starts {
    const { tools, round, estimation } = this;
    const blocks = this.histories.filled;
    const known = tools.starts.get(blocks);
    if (known) return known;
    const moving = round.names.map((_, index) => varies(blocks, index, round.chains.length));
    const varying = moving.filter(Boolean).length || 1;
    const automatic = tools.retention.burnIn === undefined;
    const starts = moving.map((moves, index) =>
      automatic && moves ? estimation.automaticBurnIn(tools.readWhole(blocks, index), varying) : 0,
    );
    tools.starts.set(blocks, { starts, varying });
    return { starts, varying };
  }

  private select(): Selection {
    if (this.selection) return this.selection;
    const { whole, retained = whole, recent: held } = this.histories;
    const { burnIn, windowCount, windowLength } = this.tools.retention;
    const { count } = this.round;
    const { starts, varying } = this.starts();
    const needed = starts.reduce((most, start) => Math.max(most, start), 0);
    const discarded = burnIn ?? wholeBurnIn(retained.blocks, needed, count);
    const after = ({ from }: Block): boolean => from > discarded;
    const blocks = retained.blocks.filter(after);
    const recent = held?.blocks.filter(after) ?? blocks;
    const length = windowLength ?? (count - blocks[0]?.from + 1) / (windowCount + 1);
    const edges = windowEdges(recent, windowCount, length);
    const windows = edges
      .slice(1)
      .map((edge, at) => this.span(recent[edges[at]].from, recent[edge - 1].to));
    // Ranking costs more than all the other estimates, so it takes in new blocks four at a time.
    const ranking = blocks.slice(0, blocks.length - (blocks.length > 4 ? blocks.length % 4 : 0));
    const ranked = this.rankedIn(ranking);
    this.selection = {
      starts,
      varying,
      discarded,
      blocks,
      recent,
      edges,
      windows,
      ranking,
      ranked,
    };
    return this.selection;
  }

  private estimate(index: number): Series {
    const { round, tools } = this;
    const { blocks, recent, edges, windows, starts, ranked } = this.select();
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
      retained: this.span(blocks[0].from, round.count),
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
      ranked,
      ranks: () => this.ranksOf(index),
    };
  }

  private errorOf(name: string, traces: Traces): number {
    try {
      const error = this.estimation.estimator(traces);
      if (typeof error === "number" && !(error < 0)) return error;
      throw new Error(`it returned ${quote(error)}, not a standard error or NaN`);
    } catch (cause) {
      const where = `series ${quote(name)} at iteration ${this.iteration}`;
      throw new Error(`The estimator failed on ${where}: ${messageOf(cause)}`, { cause });
    }
  }

  /** The same object as before, if the draws are the same. */
  private rankedIn(blocks: readonly Block[]): Ranked {
    const { from, to } = this.span(blocks[0]?.from, blocks.at(-1)?.from ?? Number.NaN);
    const before = this.tools.ranked;
    if (before?.from === from && before.to === to && before.draws === blocks.length) return before;
    this.tools.ranked = { from, to, draws: blocks.length };
    return this.tools.ranked;
  }

  private ranksOf(index: number): Ranks {
    const { tools } = this;
    const { ranking, ranked } = this.select();
    if (tools.ranks?.ranked !== ranked || tools.ranks.index !== index)
      tools.ranks = { ranked, index, ranks: tools.rank(ranking, index) };
    return tools.ranks.ranks;
  }
}

function toolsFor({ chains, step }: Round, estimation: Estimation): Tools {
  const { burnIn, window, windowCount = WINDOW_COUNT, windowLength } = estimation;
  const rounds = (length: number | "auto" | undefined): number | undefined =>
    typeof length === "number" ? Math.ceil(length / step) : undefined;
  const totals = new Totals(chains.length);
  return {
    retention: {
      burnIn: rounds(burnIn),
      window: rounds(window),
      windowCount,
      windowLength: rounds(windowLength),
    },
    read: tracesReader(totals),
    readRecent: tracesReader(totals),
    readWhole: tracesReader(totals),
    starts: new WeakMap(),
    rank: ranker(chains),
  };
}

function varies(blocks: readonly Block[], series: number, chains: number): boolean {
  let first: number | undefined;
  for (const { moments } of blocks) {
    for (let at = 3 * series * chains; at < 3 * (series + 1) * chains; at += 3) {
      if (moments[at] === 0) continue;
      first ??= moments[at + 1];
      if (moments[at + 1] !== first || moments[at + 2] > 0) return true;
    }
  }
  return false;
}

/** A series' figures as plain JSON. */
export function estimatesOf(series: Series | undefined): Estimates {
  return {
    mean: jsonNumber(series?.mean),
    sd: jsonNumber(series?.sd),
    mcse: jsonNumber(series?.mcse),
    ess: jsonNumber(series?.ess),
    rhat: jsonNumber(series?.rhat),
    autocorrelationTime: jsonNumber(series?.autocorrelationTime),
    count: series?.count ?? 0,
  };
}
