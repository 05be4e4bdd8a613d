import { type Diagnosis, type Finding, plainText } from "@fcs-monitor/core";
import { CLEAR_EXCESS, LONG_RUN } from "../constants.ts";
import { excessOf } from "../contrast.ts";
import { diagnose, rootCauses } from "../diagnoses/diagnose.ts";
import { type Mixing, mixingOf } from "../diagnoses/mixing.ts";
import { type Answer, toFinding } from "../judge/finding.ts";
import type { Judgement } from "../judge/judgement.ts";
import { fewestRetained } from "../targets.ts";
import type { Standing, Standings } from "./standings.ts";

/** What the gates and diagnoses make of one iteration, before confirmation and the budget. */
export interface Assessment {
  /** Enough iterations are retained, no gate blocks, and no fault is diagnosed. */
  clear: boolean;
  judged: Standing[];
  /** Both worst first. */
  failures: Answer[];
  blockers: Finding[];
  diagnoses: Diagnosis[];
  mixings: Map<string, Mixing>;
}

export function isEarly({ run }: Judgement): boolean {
  const { count, chains } = run.round;
  // The count first, since the burn-in takes work.
  return count < fewestRetained(chains.length) || run.length < fewestRetained(chains.length);
}

/** Whether the model, the data or the cells show a fault. It asks no gate, so it is cheap. */
export function hasRootFault({ movement }: Judgement): boolean {
  return rootCauses(movement, mixingOf(movement)).some(({ investigate }) => investigate);
}

export function assess(judgement: Judgement, standings: Standings): Assessment {
  const judged = standings.all();
  const failures: Answer[] = [];
  for (const standing of judged) failures.push(...standing.failures);
  const excess = ({ result }: Answer): number => (result ? excessOf(result) || 1 : 0);
  failures.sort((a, b) => excess(b) - excess(a) || 0);
  const mixings = mixingOf(judgement.movement);
  const { diagnoses, causes } = diagnose(judgement.movement, mixings, failures);
  // What iterations cannot mend comes first. Then a chain that plainly strays, which also keeps the
  // ESS low; and then what needs the most iterations.
  const urgency = (answer: Answer): number =>
    causes.has(answer)
      ? 2
      : +(answer.result?.chain !== undefined && excess(answer) ** 2 > CLEAR_EXCESS);
  const need = (answer: Answer): number => (causes.has(answer) ? 0 : roundsNeeded(answer) || 0);
  failures.sort((a, b) => urgency(b) - urgency(a) || need(b) - need(a) || 0);
  const seen = new Set<string>();
  const blockers = failures
    .map((answer) => toFinding(answer, causes.get(answer)))
    .filter(({ message }) => !seen.has(message) && seen.add(message));
  const faulty = diagnoses.some(({ investigate }) => investigate);
  if (!faulty && judged.length > 0 && judged.every(({ unjudged }) => unjudged)) {
    const finding = nothingToJudge(judged[0]);
    blockers.push(finding);
    const variables = [finding.series];
    if (judgement.run.length >= LONG_RUN) {
      diagnoses.push({
        kind: "no-evidence",
        variables,
        message: `${finding.message}.`,
        investigate: true,
      });
    }
  }
  const clear = !isEarly(judgement) && blockers.length === 0 && !faulty;
  return { clear, judged, failures, blockers, diagnoses, mixings };
}

/** About how many more rounds a failed gate needs; NaN when it cannot tell. */
export function roundsNeeded({ series, result }: Answer): number {
  if (!result) return Number.NaN;
  // Chance differences shrink with the root of the length. That is no guide far ahead.
  return result.remaining ?? series.iterations * Math.min(1, (excessOf(result) || 1) ** 2 - 1);
}

function nothingToJudge({ series: { name }, unjudged }: Standing): Finding {
  const message = `no series can be judged (${name} is ${unjudged}); monitor something that varies between iterations`;
  return { series: name, gate: "evidence", value: 0, limit: 1, message: plainText(message) };
}
