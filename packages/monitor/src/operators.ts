import {
  type AlignOptions,
  alignShape,
  checkEvent,
  checkOptions,
  checkWindows,
  type Decision,
  type EstimateOptions,
  estimateShape,
  type IterationEvent,
  type Round,
  type Rule,
  type Run,
  type Stage,
  type Step,
  type SummaryEvent,
  toOperator,
} from "@fcs-monitor/core";
import { Judgement, judgeStage, type StoppingRule } from "@fcs-monitor/rules";
import { map, type OperatorFunction, pipe, takeWhile } from "rxjs";
import * as z from "zod/mini";
import { endsRun, ruleSchema, stages } from "./pipeline.ts";

/**
 * Holds each chain's summary events until all chains have reached an iteration, and emits that
 * round. A bad event ends the stream with an error that names it. So does a source that completes
 * before every chain has reported.
 *
 * @example events$.pipe(summarize(), align({ chains: 5 })).subscribe(({ values }) => plot(values))
 */
export function align(options: AlignOptions): OperatorFunction<IterationEvent, Round> {
  checkOptions("align", z.strictObject(alignShape), options);
  return pipe(
    map(summaryOf),
    toOperator(() => stages.align(options)),
  );
}

/**
 * Emits the run so far at each round: its burn-in, and each series' estimates. Memory is bounded.
 * Given `chains`, it takes summary events and aligns them first.
 *
 * @example events$.pipe(summarize(), estimate({ chains: 5 })).subscribe(({ estimates }) => show(estimates))
 */
export function estimate(
  options: EstimateOptions & AlignOptions,
): OperatorFunction<IterationEvent, Run>;
export function estimate(options?: EstimateOptions): OperatorFunction<Round, Run>;
export function estimate(
  options: EstimateOptions & Partial<AlignOptions> = {},
): OperatorFunction<never, Run> {
  const schema = z.partial(z.strictObject({ ...alignShape, ...estimateShape }));
  const { chains, step, ...estimation } = checkOptions("estimate", schema, options);
  checkWindows("estimate", estimation);
  const estimating = toOperator(() => stages.estimate(estimation));
  return chains === undefined && step === undefined
    ? pipe(map(roundOf), estimating)
    : pipe(align({ chains, step } as AlignOptions), estimating);
}

/**
 * Emits each run with the gates of a stopping rule, whose answers `series()` gives.
 *
 * @example runs$.pipe(judge(rule), tap((judgement) => show([...judgement.series()])), decide(rule))
 */
export function judge(rule: StoppingRule): OperatorFunction<Run, Judgement> {
  checkOptions("judge", z.object({ settings: z.object({}, "expected stoppingRule(...)") }), rule);
  return pipe(
    toOperator(() => fitRuns(rule)),
    toOperator(() => judgeStage(rule.settings)),
  );
}

/**
 * Emits a decision for each iteration, and completes after the first stop unless `keepGoing`.
 * A stopping rule also takes what `judge` made with it.
 *
 * @example runs$.pipe(decide(stoppingRule({ ess: 400 })))
 */
export function decide(
  rule: Rule,
  options: { keepGoing?: boolean } = {},
): OperatorFunction<Run | Judgement, Decision> {
  const schema = z.strictObject({ rule: ruleSchema, keepGoing: z.optional(z.boolean()) });
  const { keepGoing } = checkOptions("decide", schema, { ...options, rule });
  return pipe(
    toOperator(() => fitRuns(rule)),
    toOperator(() => stages.decide(rule)),
    takeWhile((verdict) => !endsRun(verdict, keepGoing), true),
    map((verdict) => verdict.decision()),
  );
}

/**
 * A rule's own burn-in, windows or estimator come before those that `estimate` was given. Its own
 * judgements are passed on, and of another rule's only the run.
 */
function fitRuns(rule: Rule): Stage<Run | Judgement, Run> {
  let again: Stage<Round, Run> | undefined;
  const passOn = (run: Run | Judgement): Step<Run> => ({ output: run as Run, commit: () => {} });
  return {
    step(input) {
      const judged = input instanceof Judgement;
      if (judged && input.settings === (rule as StoppingRule).settings) return passOn(input);
      const run = judged ? input.run : input;
      if (run.round.count === 1) rule.checkNames?.(run.round.names);
      if (Object.keys(rule.estimation ?? {}).length === 0) return passOn(run);
      again ??= stages.estimate({ ...run.estimation, ...rule.estimation });
      return again.step(run.round);
    },
  };
}

function summaryOf(event: IterationEvent): SummaryEvent {
  checkEvent(event);
  const { chain, iteration, imputed, completed, analyses, values, evidence = {} } = event;
  if (imputed || completed || analyses || !values) {
    throw new Error("chains are aligned as summary events; put summarize first");
  }
  return { chain, iteration, values: values as SummaryEvent["values"], evidence };
}

function roundOf(round: Round): Round {
  if (round?.values instanceof Float64Array) return round;
  throw new Error("estimate: give it chains, or put align before it");
}
