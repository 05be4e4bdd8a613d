import { counted, type Finding, own, plainText, type Round } from "@fcs-monitor/core";
import type { Judgement } from "./judgement.ts";

/** How many cells each variable still lacks, in the chain that lacks most. */
export function unfilledCells({ cells, facts }: Round): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [name, { unfilled }] of Object.entries(facts.model ?? {}))
    if (unfilled) counts.set(name, unfilled);
  for (const [name, evidence] of cells) {
    const most = Math.max(...evidence.map(({ unfilled }) => Number(unfilled) || 0));
    if (most > 0) counts.set(name, most);
  }
  return counts;
}

/** A finding for each variable that still has empty cells, with their number and the cause. */
export function unfilledFindings(round: Round): Finding[] {
  return Array.from(unfilledCells(round), ([name, count]) => {
    const cause = own(round.facts.model, name)?.cause;
    const differ = round.cells.get(name)?.some(({ unfilled = 0 }) => unfilled < count);
    const message = `${name} has ${differ ? "up to " : ""}${counted(count, "cell")} left unfilled${cause ? `, because ${cause}` : ""}`;
    return { series: name, gate: "unfilled", value: count, limit: 0, message: plainText(message) };
  });
}

/** A warning, and the variable or series that it is about. */
export interface Warned {
  subject: string;
  finding: Finding;
}

/** At most one line for a variable. It bears the name and figures of its most pressing warning. */
export function warningsOf(
  { run, settings }: Judgement,
  judged: readonly { warnings: Warned[] }[],
): Finding[] {
  const found = new Map(settings.warnings.map(([kind]) => [kind, new Map<string, Finding>()]));
  for (const { warnings } of judged) {
    for (const { subject, finding } of warnings) {
      const ofKind = found.get(finding.gate);
      if (ofKind?.has(subject) === false) ofKind.set(subject, { ...finding });
    }
  }
  const lines = new Map(unfilledFindings(run.round).map((one) => [one.series, one]));
  for (const [subject, finding] of [...found.values()].flatMap((ofKind) => [...ofKind])) {
    const line = lines.get(subject);
    if (line) line.message += `; ${finding.message}`;
    else lines.set(subject, finding);
  }
  return [...lines.values()];
}
