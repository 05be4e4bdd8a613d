import {
  errorAt,
  own,
  quote,
  type Run,
  type Series,
  type SteadyStage,
  scanStage,
} from "@fcs-monitor/core";
import { type Movement, trackMovement } from "../diagnoses/movement.ts";
import type { Gate, GateContext, GateResult } from "../gate.ts";
import type { Settings } from "../options.ts";
import { defaultEss, type EssTargets } from "../targets.ts";
import { noTolerance } from "../tolerance.ts";
import type { Answer } from "./finding.ts";
import { whyUnjudged } from "./unjudged.ts";

/** One series with the answer of each gate that applies to it. */
export interface JudgedSeries extends EssTargets {
  series: Series;
  /** Why it is left to the other series to decide. */
  unjudged: string | undefined;
  answers: Answer[];
  /** The warnings that it sets off. */
  warnings: Answer[];
}

/** A gate or a warning, with the place of its state, or -1 if it has none. */
interface Applied {
  name: string;
  gate: Gate;
  blocks: boolean;
  place: number;
}

/** What all iterations of a run share. */
interface Roster {
  all: Applied[];
  tracked: Applied[];
}

function rosterOf({ gates, warnings }: Settings): Roster {
  let places = 0;
  const all = [...gates, ...warnings].map(([name, gate], at) => ({
    name,
    gate,
    blocks: at < gates.length,
    place: gate.track ? places++ : -1,
  }));
  return { all, tracked: all.filter(({ place }) => place >= 0) };
}

/** The stage that moves the gates' states on. It asks no gate until someone wants the answer. */
export function judgeStage(settings: Settings): SteadyStage<Run | Judgement, Judgement> {
  return scanStage((previous, input) =>
    input instanceof Judgement ? input : new Judgement(input, settings, previous),
  );
}

/** The gates at one iteration. Later events do not change it. */
export class Judgement {
  /** @internal How the cells and series have moved, for the diagnoses. */
  readonly movement: Movement;
  private readonly roster: Roster;
  private readonly states: unknown[];
  private chosen: Applied[] | undefined;

  /** @internal */
  constructor(
    readonly run: Run,
    /** @internal */
    readonly settings: Settings,
    previous: Judgement | undefined,
  ) {
    const { round } = run;
    this.roster = previous?.roster ?? rosterOf(settings);
    this.states = this.roster.tracked.map(({ name, gate, place }) => {
      try {
        return gate.track?.(previous?.states[place], round);
      } catch (cause) {
        throw failure(name, `iteration ${round.iteration}`, cause);
      }
    });
    this.movement = trackMovement(previous?.movement, round);
  }

  /** The names of the gates that apply to this run. */
  get gates(): string[] {
    return this.applying.filter(({ blocks }) => blocks).map(({ name }) => name);
  }

  /** Puts one series to the gates and warnings. Undefined during a fixed burn-in. */
  judge(index: number, lenient = false): JudgedSeries | undefined {
    const { run, settings } = this;
    const series = run.series(index);
    if (!series) return undefined;
    const { seriesCount } = run;
    const tolerance = own(settings.tolerances, series.name) ?? noTolerance;
    const { ess, laterEss } = settings.ess
      ? { ess: settings.ess, laterEss: settings.ess }
      : defaultEss(series, seriesCount);
    const context = {
      tolerance,
      ess,
      laterEss,
      seriesCount,
      lenient,
      budget: settings.budget,
      run,
    };
    const unjudged = whyUnjudged(series, tolerance !== noTolerance);
    const judged: JudgedSeries = { series, unjudged, ess, laterEss, answers: [], warnings: [] };
    for (const applied of this.applying) {
      if (unjudged && !applied.gate.everySeries) continue;
      const result = ask(
        applied,
        series,
        context,
        applied.place < 0 ? undefined : this.states[applied.place],
      );
      if (applied.blocks) judged.answers.push({ series, gate: applied.name, result });
      else if (result?.pass === false) judged.warnings.push({ series, gate: applied.name, result });
    }
    return judged;
  }

  /** The same for all series. */
  series(lenient = false): JudgedSeries[] {
    return this.run.round.names.flatMap((_, index) => this.judge(index, lenient) ?? []);
  }

  private get applying(): Applied[] {
    this.chosen ??= this.roster.all.filter(({ gate }) => gate.appliesTo?.(this.run.round) ?? true);
    return this.chosen;
  }
}

function ask(
  { name, gate }: Applied,
  series: Series,
  context: GateContext,
  state: unknown,
): GateResult | undefined {
  try {
    const result = gate(series, context, state);
    if (result === undefined || result === null) return undefined;
    const { pass, value, limit } = result;
    if (typeof pass !== "boolean" || !("value" in result && "limit" in result)) {
      throw new Error("expected { pass, value, limit } or undefined");
    }
    // A comparison with NaN or null can come out true, but it is no evidence.
    return !pass || (Number.isFinite(value) && Number.isFinite(limit)) ? result : undefined;
  } catch (cause) {
    throw failure(name, `series ${quote(series.name)} at iteration ${series.retained.to}`, cause);
  }
}

function failure(gate: string, where: string, cause: unknown): Error {
  return errorAt(`Gate ${quote(gate)} failed on ${where}`, cause);
}
