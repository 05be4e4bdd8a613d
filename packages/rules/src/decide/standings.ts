import { type Answer, briefOf, type SeriesBrief, toFinding } from "../judge/finding.ts";
import type { Judgement } from "../judge/judgement.ts";
import type { Warned } from "../judge/warnings.ts";
import type { EssTargets } from "../targets.ts";

/** What is kept of a judged series. */
export interface Standing extends EssTargets {
  series: SeriesBrief;
  unjudged: string | undefined;
  failures: Answer[];
  warnings: Warned[];
}

/** The series of one iteration, each of which is judged once, when it is first needed. */
export class Standings {
  private readonly known: (Standing | undefined)[] = [];

  constructor(
    private readonly judgement: Judgement,
    private readonly lenient: boolean,
  ) {}

  all(): Standing[] {
    const { names } = this.judgement.run.round;
    return names.map((_, index) => this.of(index)).filter((standing) => standing !== undefined);
  }

  /** The place of a series that fails a gate, or -1. It tries the `likely` one first. */
  findFailing(likely: number): number {
    const fails = (index: number): boolean => Number(this.of(index)?.failures.length) > 0;
    return likely >= 0 && fails(likely)
      ? likely
      : this.judgement.run.round.names.findIndex((_, at) => fails(at));
  }

  private of(index: number): Standing | undefined {
    this.known[index] ??= this.judge(index);
    return this.known[index];
  }

  private judge(index: number): Standing | undefined {
    const judged = this.judgement.judge(index, this.lenient);
    if (!judged) return undefined;
    const series = briefOf(judged.series);
    const subject = series.definition.variable ?? series.name;
    return {
      series,
      unjudged: judged.unjudged,
      ess: judged.ess,
      laterEss: judged.laterEss,
      failures: judged.answers
        .filter(({ result }) => !result?.pass)
        .map(({ gate, result }) => ({ series, gate, result })),
      warnings: judged.warnings.map((answer) => ({ subject, finding: toFinding(answer) })),
    };
  }
}
