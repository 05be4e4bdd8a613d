import {
  createMonitor,
  type Decision,
  type Draw,
  type IterationEvent,
  type Monitor,
} from "@fcs-monitor/monitor";
import { RunLog, toOptions } from "@fcs-monitor/protocol";
import { type Recording, record } from "@fcs-monitor/report/portable";
import type { Addition, MemoryLog } from "./memory-log.ts";
import type { ByteReader, Columns, Setup } from "./setup.ts";
import { StoredTraces } from "./traces.ts";

/** What the user's R functions made of one chain. */
export type Custom = Pick<IterationEvent, "values" | "analyses">;

/** All that R needs to know after an iteration. */
interface Reply {
  /** The gist, when it was asked for or is a stop. A decision costs more than all the rest. */
  decision?: Pick<Decision, "iteration" | "action" | "status" | "message" | "remaining">;
  log?: Addition;
  /** The copies of its imputations that R is to hold, and those that it would return now. */
  kept?: { hold: string[]; chosen: string[] };
}

/** One run of mice, whose chains move together. */
export class MiceRun {
  readonly monitor: Monitor;
  readonly traces: StoredTraces;
  private readonly recording: Recording | undefined;
  /** The decision before the latest, while R may yet fail to log that one. */
  private previous: Decision | undefined;

  constructor(
    private readonly setup: Setup,
    data?: Columns,
    private readonly log?: MemoryLog,
  ) {
    // R stops its own loop, and a log that ended in a stop can still be extended.
    const options = toOptions({ ...setup.options, data, keepGoing: true, keepCells: false });
    this.monitor = createMonitor(options);
    this.traces = new StoredTraces(this.monitor, options.chains);
    this.recording = setup.paged ? record(this.monitor) : undefined;
    const runLog = log && new RunLog(log, options, this.monitor);
    if (runLog) this.monitor.summaries$.subscribe((event) => runLog.append(event));
  }

  /** Takes one iteration of all chains. */
  push(iteration: number, numbers: ByteReader, custom: Custom[] | null, asked: boolean): Reply {
    const { setup, monitor, log } = this;
    this.previous = log && monitor.decision;
    for (let chain = 1; chain <= setup.options.chains; chain++) {
      const imputed = numbers.take(setup.cells);
      monitor.push({ chain, iteration, imputed, ...custom?.[chain - 1] });
    }
    const plan = setup.options.imputations ? monitor.imputationPlan() : undefined;
    return {
      decision: asked || monitor.done ? gistOf(monitor.decision as Decision) : undefined,
      log: log?.take(),
      kept: plan && { hold: plan.hold.map(toKey), chosen: plan.chosen.map(toKey) },
    };
  }

  /** For a mids at `iteration`, which is one behind the monitor if the log could not be written. */
  outcome(iteration: number): object {
    const { monitor } = this;
    const traces = this.traces.axes(iteration);
    if (monitor.decision?.iteration !== iteration) return { decision: this.previous, traces };
    return {
      decision: monitor.decision,
      methods: monitor.methods(),
      results: monitor.results(),
      variables: monitor.variables(),
      notes: this.setup.notes,
      traces,
    };
  }

  html(): string | undefined {
    return this.recording?.html({ notes: this.setup.notes });
  }

  snapshot(): string | undefined {
    return this.recording?.snapshot({ notes: this.setup.notes });
  }
}

function gistOf({ iteration, action, status, message, remaining }: Decision): Reply["decision"] {
  return { iteration, action, status, message, remaining };
}

/** As `copy_key()` in R. */
function toKey({ chain, iteration }: Draw): string {
  return `${chain} ${iteration}`;
}
