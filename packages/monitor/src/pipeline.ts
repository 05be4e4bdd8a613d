import {
  Aligner,
  type AlignOptions,
  type EstimateOptions,
  estimateStage,
  type IterationEvent,
  type Round,
  type Rule,
  type Run,
  type Stage,
  type SteadyStage,
  type SummaryEvent,
  type Verdict,
} from "@fcs-monitor/core";
import { automaticBurnIn, batchMeansError } from "@fcs-monitor/rules";
import * as z from "zod/mini";

/** Whether a verdict is the last of its run. */
export function endsRun({ stop }: Pick<Verdict, "stop">, keepGoing = false): boolean {
  return stop && !keepGoing;
}

export const ruleSchema = z.custom(
  (rule) => typeof (rule as Rule | undefined)?.start === "function",
  "expected stoppingRule(...) or defineRule(...)",
);

/** The stages after `summarize`, in order. The operators run them one by one, and `push` joined. */
export const stages = {
  align: (options: AlignOptions, rule?: Rule): Aligner =>
    new Aligner(options, (names) => rule?.checkNames?.(names)),
  estimate: ({
    estimator = batchMeansError,
    ...options
  }: EstimateOptions = {}): Stage<Round, Run> =>
    estimateStage({ ...options, estimator, automaticBurnIn }),
  /** A stopping rule is itself two stages, `judge` and then `decide`. */
  decide: (rule: Rule): Stage<Run, Verdict> => rule.start(),
};

/** What one event has led to in each stage. */
export interface Passage {
  summary: SummaryEvent;
  run?: Run;
  verdict?: Verdict;
}

/** All stages as one, which commits an event to all of them or to none. */
export function pipeline(
  summarize: SteadyStage<IterationEvent, SummaryEvent>,
  align: Aligner,
  rule: Rule,
): SteadyStage<IterationEvent, Passage> {
  const estimate = stages.estimate(rule.estimation);
  const decide = stages.decide(rule);
  return {
    step(event) {
      const summarized = summarize.step(event);
      const summary = summarized.output;
      const aligned = align.step(summary);
      const estimated = aligned.output && estimate.step(aligned.output);
      const decided = estimated?.output && decide.step(estimated.output);
      const commit = (): void => {
        summarized.commit();
        aligned.commit();
        estimated?.commit();
        decided?.commit();
      };
      return { output: { summary, run: estimated?.output, verdict: decided?.output }, commit };
    },
  };
}
