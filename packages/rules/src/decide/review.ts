import {
  type Decision,
  type DiagnosisKind,
  type Status,
  type SteadyStage,
  scanStage,
  toDecision,
  type Verdict,
} from "@fcs-monitor/core";
import { FEWEST_SEEN, SPARSE_LOOKS } from "../constants.ts";
import type { Judgement } from "../judge/judgement.ts";
import { warningsOf } from "../judge/warnings.ts";
import { type Assessment, assess, hasRootFault, isEarly } from "./assessment.ts";
import { forecast } from "./forecast.ts";
import { decisionMessage, isWindowFull } from "./message.ts";
import { Standings } from "./standings.ts";

/** Faults that the model or the cells show directly. Any other must last while the run doubles. */
const PLAIN_FAULTS: readonly DiagnosisKind[] = [
  "feedback",
  "deterministic",
  "stuck",
  "unidentified",
  "single-chain",
  "shared-stream",
];

/** The stage that confirms a pass or a fault, and keeps to the budget. */
export function decideStage(): SteadyStage<Judgement, Review> {
  return scanStage((previous, judgement) => new Review(judgement, previous));
}

/**
 * The rule at one iteration. Its state moves only at a look: when a block fills, throughout a
 * confirmation, and now and then after a pass. Between looks nothing is estimated unless a decision
 * is asked for, which keeps the replay of a long run cheap without changing any decision.
 */
export class Review implements Verdict {
  readonly stop: boolean;
  /** Whether an earlier pass stands, so that the default limits are wider. */
  readonly lenient: boolean;
  /** While all gates pass: the round at which that counts as confirmed. */
  private readonly confirmedAt: number | undefined;
  /** While there is a fault: the round at which `giveUp` acts on it. */
  private readonly hopelessAt: number | undefined;
  /** The round of the next sparse look: at a pass that stands, or for a fault to give up on. */
  private readonly sparseLookAt: number;
  /** The place of the series that failed at the last look, or -1. */
  private readonly failing: number;
  private readonly standings: Standings;
  private assessed: Assessment | undefined;
  private decided: Decision | undefined;

  /** @internal */
  constructor(
    readonly judgement: Judgement,
    previous: Review | undefined,
  ) {
    const { run, settings } = judgement;
    const { count } = run.round;
    this.confirmedAt = previous?.confirmedAt;
    this.hopelessAt = previous?.hopelessAt;
    this.sparseLookAt = previous?.sparseLookAt ?? FEWEST_SEEN;
    this.failing = previous?.failing ?? -1;
    this.lenient = count > (this.confirmedAt ?? Infinity);
    this.standings = new Standings(judgement, this.lenient);
    // So that a gate which is no gate fails at once.
    if (count === 1) this.standings.all();
    const sparse = count >= this.sparseLookAt;
    if (sparse) this.sparseLookAt = count * SPARSE_LOOKS;
    const looks = this.lenient ? sparse : run.filledBlock || this.confirmedAt !== undefined;
    if (looks) {
      const early = isEarly(judgement);
      if (!early) this.failing = this.standings.findFailing(this.failing);
      const clear = !early && this.failing < 0 && this.assessment().clear;
      this.confirmedAt = clear
        ? (this.confirmedAt ?? count + this.confirmation(run.length))
        : undefined;
    }
    if (settings.giveUp && (sparse || (looks && (this.hopelessAt || hasRootFault(judgement))))) {
      this.hopelessAt = this.whenHopeless();
    }
    this.stop = this.confirmedAt === count || this.spent || this.givesUp;
  }

  assessment(): Assessment {
    this.assessed ??= assess(this.judgement, this.standings);
    return this.assessed;
  }

  decision(): Decision {
    if (this.decided) return this.decided;
    const { judgement } = this;
    const assessment = this.assessment();
    const { blockers, diagnoses, judged } = assessment;
    const status = this.status();
    const stops = status === "passed" || status === "out-of-budget" || this.givesUp;
    const outcome = {
      status,
      action: stops ? "stop" : "continue",
      remaining: this.remaining(),
    } as const;
    this.decided = toDecision(judgement.run, {
      ...outcome,
      message: decisionMessage(judgement, assessment, outcome),
      diagnoses: status === "passed" ? diagnoses.filter(({ kind }) => kind !== "slow") : diagnoses,
      blockers,
      warnings: warningsOf(judgement, judged),
      unjudged: judged.filter(({ unjudged }) => unjudged).map(({ series }) => series.name),
    });
    return this.decided;
  }

  private get spent(): boolean {
    const { run, settings } = this.judgement;
    return run.round.count * run.round.step >= (settings.budget ?? Infinity);
  }

  private get givesUp(): boolean {
    return this.judgement.run.round.count >= (this.hopelessAt ?? Infinity) && this.faulty;
  }

  private get faulty(): boolean {
    return this.assessment().diagnoses[0]?.investigate === true;
  }

  private confirmation(length: number): number {
    const { settings, run } = this.judgement;
    return Math.ceil(
      settings.confirmation ? settings.confirmation / run.round.step : Math.sqrt(length),
    );
  }

  private whenHopeless(): number | undefined {
    if (!this.faulty) return undefined;
    const { count } = this.judgement.run.round;
    const plain = PLAIN_FAULTS.includes(this.assessment().diagnoses[0].kind);
    const from = Math.max(count, FEWEST_SEEN);
    return Math.min(
      this.hopelessAt ?? Infinity,
      from + (plain ? Math.floor(Math.sqrt(from)) : from),
    );
  }

  private status(): Status {
    const { run } = this.judgement;
    const { clear } = this.assessment();
    if (clear && run.round.count >= (this.confirmedAt ?? Infinity)) return "passed";
    if (this.spent && !this.givesUp) return "out-of-budget";
    if (this.faulty) return "investigate";
    if (isEarly(this.judgement)) return "too-early";
    return clear ? "confirming" : "unsettled";
  }

  private remaining(): number | null {
    const { judgement } = this;
    const { run } = judgement;
    const assessment = this.assessment();
    if (this.faulty || isWindowFull(judgement, assessment)) return null;
    const until = assessment.clear ? 0 : forecast(judgement, assessment);
    const confirmedAt = assessment.clear ? this.confirmedAt : undefined;
    const rounds =
      confirmedAt === undefined
        ? until + this.confirmation(run.length + until)
        : Math.max(0, confirmedAt - run.round.count);
    const iterations = Math.ceil(rounds) * run.round.step;
    return Number.isFinite(iterations)
      ? Number(assessment.clear ? iterations : iterations.toPrecision(2))
      : null;
  }
}
