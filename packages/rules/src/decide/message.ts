import { counted, type Decision, list, plainText } from "@fcs-monitor/core";
import type { Judgement } from "../judge/judgement.ts";
import { unfilledFindings } from "../judge/warnings.ts";
import { fewestRetained } from "../targets.ts";
import { inWords } from "../words.ts";
import { type Assessment, isEarly } from "./assessment.ts";

type Outcome = Pick<Decision, "status" | "action" | "remaining">;

/** One line to act on. */
export function decisionMessage(
  judgement: Judgement,
  assessment: Assessment,
  outcome: Outcome,
): string {
  const { status, action, remaining } = outcome;
  switch (status) {
    case "passed":
      return plainText(describePass(judgement, assessment));
    case "confirming":
      return `All gates pass; confirming for about ${counted(remaining ?? 0, "more iteration")}.`;
    case "out-of-budget": {
      const budget = counted(judgement.settings.budget ?? 0, "iteration");
      return `Not passed within the budget of ${budget}: ${reason(judgement, assessment, outcome)}`;
    }
    case "investigate":
      return `${action === "stop" ? "Given up" : "Investigate"}: ${reason(judgement, assessment, outcome)}`;
    case "too-early":
      return `${assessment.diagnoses.length > 0 ? "Too early" : "No sign of trouble yet"}: ${reason(judgement, assessment, outcome)}`;
    case "unsettled":
      return `Not settled: ${reason(judgement, assessment, outcome)}`;
  }
}

/** A full window holds no more, so further iterations cannot add precision. */
export function isWindowFull({ run }: Judgement, { failures }: Assessment): boolean {
  const { window = Infinity } = run.estimation;
  const needed = Math.max(
    failures[0]?.result?.remaining ?? 0,
    fewestRetained(run.round.chains.length) - run.length,
  );
  return (
    run.length * run.round.step >= window &&
    needed > 0 &&
    failures[0]?.series.start <= failures[0]?.series.discarded
  );
}

function reason(judgement: Judgement, assessment: Assessment, outcome: Outcome): string {
  const [diagnosis] = assessment.diagnoses;
  if (diagnosis?.investigate) return diagnosis.message;
  const parts = [
    isEarly(judgement) ? whyTooEarly(judgement) : whatBlocks(assessment),
    diagnosis?.message,
  ];
  return [...parts, whatRemains(judgement, assessment, outcome)].filter(Boolean).join(" ");
}

function whyTooEarly({ run }: Judgement): string {
  const { count, step, chains } = run.round;
  if (run.length === 0) return `iteration ${count * step} of a burn-in of ${run.burnIn}.`;
  const fewest = fewestRetained(chains.length) * step;
  const advice = Number(run.estimation.window) < fewest ? "; raise window" : "";
  const retained = counted(run.length * step, "retained iteration");
  return `${retained} cannot show a slow drift or a stray chain, and a pass needs at least ${fewest}${advice}.`;
}

function whatBlocks({ blockers }: Assessment): string {
  if (blockers.length === 0) return "all gates pass, but that is not yet confirmed.";
  const others = new Set(blockers.map(({ series }) => series)).size - 1;
  const also =
    others > 0 ? ` ${others} other series ${others === 1 ? "blocks" : "block"} too.` : "";
  return `${blockers[0].message}.${also}`;
}

function whatRemains(
  judgement: Judgement,
  assessment: Assessment,
  { status, remaining }: Outcome,
): string {
  if (isWindowFull(judgement, assessment)) return "The window is full; a longer one would help.";
  // A loop in the model is to be mended, not waited out.
  if (remaining === null || assessment.diagnoses[0]?.kind === "feedback") return "";
  const { budget } = judgement.settings;
  const { count, step } = judgement.run.round;
  const beyond = status !== "out-of-budget" && count * step + remaining > (budget ?? Infinity);
  return `About ${counted(remaining, "more iteration")} needed${beyond ? `, which exceeds the budget of ${budget}` : ""}.`;
}

function describePass({ run }: Judgement, { judged, mixings }: Assessment): string {
  const { round } = run;
  const certain = [...mixings.values()]
    .filter(({ kind }) => kind === "certain")
    .map(({ name }) => name);
  const unjudged = judged.filter(({ unjudged }) => unjudged).map(({ series }) => series);
  const others = unjudged
    .filter(
      ({ definition }) =>
        !certain.includes(definition.variable ?? "") &&
        definition.statistic !== "proportion unfilled",
    )
    .map(({ name }) => name);
  const count = judged.length - unjudged.length;
  const unfilled = unfilledFindings(round);
  const leftOut = (round.facts.leftOut ?? []).filter(
    (name) => !unfilled.some(({ series }) => series === name),
  );
  return [
    `Passed: ${count} series ${count === 1 ? "looks" : "look"} stable and precise over ${counted(run.length * round.step, "iteration")}.`,
    unfilled.length > 0 && `But ${unfilled.map(({ message }) => message).join("; ")}.`,
    leftOut.length > 0 && `Not monitored: ${inWords(leftOut, Infinity)}.`,
    certain.length > 0 &&
      `Not judged, as certain (the same cells in every chain, which is right only if the data leave no doubt): ${inWords(certain, Infinity)}.`,
    others.length > 0 && `Not judged, as constant or too sparse: ${list(others, 10)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
