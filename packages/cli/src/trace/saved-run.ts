import { messageOf } from "@fcs-monitor/core";
import { createMonitor, type Monitor } from "@fcs-monitor/monitor";
import type { Options } from "@fcs-monitor/protocol";
import type { Outline, Push } from "./reader.ts";
import { checkComplete, settle } from "./settings.ts";

/** A mistake in the options, and not in the line of the trace at which it came to light. */
export class OptionsError extends Error {
  /** The one that led to this error, if any did. */
  static behind(error: unknown): OptionsError | undefined {
    if (error instanceof OptionsError) return error;
    return error instanceof Error ? OptionsError.behind(error.cause) : undefined;
  }
}

function usingOptions<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new OptionsError(messageOf(error));
  }
}

/** A saved run, judged as of its last iteration and with no budget. */
export class SavedRun {
  readonly monitor: Monitor;
  readonly notes: string[];
  /** The iteration at which a live monitor would have passed. */
  firstPass: number | null = null;
  private checkNames: ((names: string[]) => void) | undefined;

  constructor(outline: Outline, config: Options | undefined, paged: boolean) {
    checkComplete(outline, config);
    const { options, notes } = usingOptions(() => settle(outline, config));
    const { pooled = paged } = options;
    // The monitor would blame the first event for a name that the rule has wrong.
    const rule = { ...options.rule, checkNames: () => {} };
    this.monitor = usingOptions(() => createMonitor({ ...options, rule, pooled }));
    this.checkNames = options.rule.checkNames;
    this.notes = notes;
  }

  /** It asks for no decision before a stop, as that would cost far more than the event. */
  readonly push: Push = (event) => {
    const { monitor, checkNames } = this;
    monitor.push(event);
    if (checkNames) usingOptions(() => checkNames(Object.keys(monitor.definitions)));
    this.checkNames = undefined;
    if (this.firstPass !== null || !monitor.done) return;
    if (monitor.decision?.status === "passed") this.firstPass = monitor.decision.iteration;
  };
}
