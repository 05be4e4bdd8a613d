import type { Imputation, ImputationPlan, Result } from "@fcs-monitor/analyses";
import {
  type Aligner,
  type Chain,
  checkOptions,
  type Decision,
  type Definition,
  Draws,
  type Facts,
  type IterationEvent,
  type RankDiagnostics,
  type Run,
  rankDiagnostics,
  type SteadyStage,
  type SummaryEvent,
  type VariableReport,
  type Verdict,
  type Waiting,
} from "@fcs-monitor/core";
import {
  methodsText,
  Review,
  type SeriesReport,
  seriesReports,
  stoppingRule,
  variableReports,
} from "@fcs-monitor/rules";
import { type PooledDistribution, Pools, Summarizer, toPlan } from "@fcs-monitor/summaries";
import { map, type Observable, ReplaySubject, Subject } from "rxjs";
import { iterate } from "./iterate.ts";
import { type ImputationsOptions, KeptImputations } from "./kept-imputations.ts";
import { type MonitorOptions, monitorSchema } from "./options.ts";
import { endsRun, type Passage, pipeline, stages } from "./pipeline.ts";
import { resultsOf } from "./results.ts";

/**
 * The stages of the pipeline behind a synchronous `push`. It throws at once on an option that is wrong.
 *
 * @example
 * const monitor = createMonitor({ chains: 5, data });
 * monitor.decisions$.subscribe((decision) => console.log(decision.message));
 */
export function createMonitor(options: MonitorOptions): Monitor {
  return new Monitor(checkOptions("createMonitor", monitorSchema, options));
}

export class Monitor implements AsyncIterable<Decision> {
  /** One decision for each iteration. A late subscriber starts with the latest. */
  readonly decisions$: Observable<Decision>;
  /** Each accepted event without its cells, before the decision that it leads to. */
  readonly summaries$: Observable<SummaryEvent>;
  /** The most iterations that the rule allows, or `null`. */
  readonly budget: number | null;
  private readonly verdicts = new ReplaySubject<Verdict>(1);
  private readonly summaries = new Subject<SummaryEvent>();
  private readonly summarizer: Summarizer;
  private readonly aligner: Aligner;
  private readonly pipeline: SteadyStage<IterationEvent, Passage>;
  private readonly draws = new Draws();
  private readonly pools: Pools | undefined;
  private readonly kept: KeptImputations | undefined;
  private readonly keepGoing: boolean;
  private readonly signal: AbortSignal | undefined;
  /** Emissions wait here, so that a `push` from a subscriber cannot reorder them for the others. */
  private readonly outbox: (() => void)[] = [];
  /** The series as the first event lists them, which has each model's terms in order. */
  private order: string[] | undefined;
  private run: Run | undefined;
  private verdict: Verdict | undefined;
  private stopped = false;
  private closed = false;
  private busy = false;

  /** @internal */
  constructor({
    chains,
    step = 1,
    rule = stoppingRule(),
    keepGoing = false,
    keepCells = true,
    pooled,
    signal,
    ...options
  }: MonitorOptions) {
    const plan = toPlan(options);
    const summarizer = new Summarizer(plan);
    const { imputations } = plan;
    this.summarizer = summarizer;
    this.kept = imputations
      ? new KeptImputations({ imputations, chains, step, keepCells, rule, plan, summarizer })
      : undefined;
    this.aligner = stages.align({ chains, step }, rule);
    const summarize = {
      step: (event: IterationEvent) => this.summarizer.step(event, this.summaries.observed),
    };
    this.pipeline = pipeline(summarize, this.aligner, rule);
    this.budget = rule.budget ?? null;
    this.keepGoing = keepGoing;
    this.pools = pooled ? new Pools(pooled === true ? 20 : pooled.iterations) : undefined;
    this.decisions$ = this.verdicts.pipe(map((verdict) => verdict.decision()));
    this.summaries$ = this.summaries.asObservable();
    this.signal = signal;
    if (signal?.aborted) this.close();
    else signal?.addEventListener("abort", this.close);
  }

  /** Takes one event. On bad input it throws and changes nothing. Once closed, it does nothing. */
  readonly push = (event: IterationEvent): void => {
    if (!this.closed) this.take(event, true);
  };

  /** Takes a stored run whole, past any stop in it. The run is then done only if it ends in one. */
  replay(events: Iterable<IterationEvent>): void {
    for (const event of events) if (!this.closed) this.take(event, false);
    const stop = this.decision?.action === "stop";
    this.stopped ||= stop;
    if (endsRun({ stop }, this.keepGoing)) this.close();
  }

  /** Completes the streams without a stop, as when the sampler gives up. */
  readonly close = (): void => {
    this.closed = true;
    this.signal?.removeEventListener("abort", this.close);
    this.emit(() => {
      this.summaries.complete();
      this.verdicts.complete();
    });
  };

  /** The decisions, as `decisions$` gives them. */
  [Symbol.asyncIterator](): AsyncIterator<Decision> {
    return iterate(this.decisions$);
  }

  /** The latest decision, or undefined until all chains have reported once. */
  get decision(): Decision | undefined {
    return this.verdict?.decision();
  }

  /** Whether a stop has been reached, or the monitor is closed. */
  get done(): boolean {
    return this.stopped || this.closed;
  }

  /** What each series measures. Empty until the first event, and fixed from then on. */
  get definitions(): Record<string, Definition> {
    const { names = [], definitions = [] } = this.aligner.layout ?? {};
    return Object.fromEntries(names.map((name, at) => [name, definitions[at]]));
  }

  /** What is known of the data, the model and the sampler. Empty until the first decision. */
  get facts(): Facts {
    return this.run?.round.facts ?? {};
  }

  /** The chains that have reported, in the order that all results use. */
  get chains(): Chain[] {
    return this.aligner.reported;
  }

  /** Each chain's latest accepted iteration. */
  get lastIterations(): Record<string, number> {
    return this.aligner.lastIterations;
  }

  /** The chains that the next decision waits for. */
  get waiting(): Waiting {
    return this.aligner.waiting;
  }

  /** Each series at the latest decision: its chains, its windows and the answer of every gate. */
  series(): SeriesReport[] {
    return this.run ? seriesReports(this.run, this.review) : [];
  }

  /** Each incomplete variable at the latest decision of a stopping rule: how its cells mix. */
  variables(): VariableReport[] {
    return this.review ? variableReports(this.review) : [];
  }

  /** Each series' rank-normalised R-hat, and bulk and tail ESS, over the retained run. All by default. */
  rankDiagnostics(only?: readonly string[]): Record<string, RankDiagnostics> {
    const { run, draws } = this;
    if (!run) return {};
    const { names, count } = run.round;
    return Object.fromEntries(
      names.flatMap((name, index) =>
        only?.includes(name) === false
          ? []
          : [[name, rankDiagnostics(draws.read(index, run.length, count))]],
      ),
    );
  }

  /** Each term of each analysis, pooled over the retained run. Empty until the first decision. */
  results(): Record<string, Result> {
    return this.run && this.decision ? resultsOf(this.run, this.decision, this.order) : {};
  }

  /**
   * Copies of the imputations that the option `imputations` asks for, or of as many as a short run
   * has. It throws if too few are in memory, because events came without cells.
   */
  imputations(options: ImputationsOptions = {}): Imputation[] {
    return this.keptImputations.imputations(this.chains, this.decision, options);
  }

  /** Which draws those are, and which may yet become them, for a program that stores its own. */
  imputationPlan(): ImputationPlan {
    return this.keptImputations.plan(this.chains, this.decision);
  }

  /** The methods text for a paper, or undefined before the first decision of a stopping rule. */
  methods(): string | undefined {
    return this.review && methodsText(this.review, Object.values(this.lastIterations));
  }

  /** Each variable's approximate pooled distribution by chain. Empty without the option `pooled`. */
  distributions(): PooledDistribution[] {
    return this.pools?.describe(this.chains) ?? [];
  }

  /** Sentences on what `distributions` leaves out, and why. */
  distributionNotes(): string[] {
    return this.pools?.notes(this.chains) ?? [];
  }

  private get keptImputations(): KeptImputations {
    if (this.kept) return this.kept;
    throw new Error("No imputations are kept; ask for them with the option imputations");
  }

  private get review(): Review | undefined {
    return this.verdict instanceof Review ? this.verdict : undefined;
  }

  private take(event: IterationEvent, live: boolean): void {
    const { summary, run, verdict } = this.accept(event);
    if (event.imputed || event.completed)
      this.pools?.add(this.summarizer.variables, event.chain, event.iteration);
    this.kept?.add(event);
    this.order ??= Object.keys(summary.values);
    if (run) this.draws.add(run.round);
    this.run = run ?? this.run;
    this.verdict = verdict ?? this.verdict;
    const last = live && verdict !== undefined && endsRun(verdict, this.keepGoing);
    this.stopped ||= live && verdict?.stop === true;
    this.closed ||= last;
    if (!verdict && !this.summaries.observed) return;
    this.emit(() => {
      this.summaries.next(summary);
      if (verdict) this.verdicts.next(verdict);
      if (last) this.close();
    });
  }

  private accept(event: IterationEvent): Passage {
    if (this.busy) throw new Error("push cannot be called from inside a plugin or a gate");
    this.busy = true;
    try {
      const { output, commit } = this.pipeline.step(event);
      // Before the commit, so that a gate which throws changes nothing.
      if (this.verdicts.observed) output.verdict?.decision();
      this.kept?.check(event);
      commit();
      return output;
    } finally {
      this.busy = false;
    }
  }

  private emit(emission: () => void): void {
    if (this.outbox.push(emission) > 1) return;
    for (; this.outbox.length > 0; this.outbox.shift()) this.outbox[0]();
  }
}
