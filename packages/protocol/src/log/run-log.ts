import { counted, type Evidence, errorAt, messageOf } from "@fcs-monitor/core";
import type { Monitor, SummaryEvent } from "@fcs-monitor/monitor";
import type { Options } from "../options.ts";
import { checkSameHeader, findChange, type Header, toHeader } from "./format.ts";
import { type Line, LogReader } from "./log-reader.ts";

/** The host's side of a log. Each call throws if it fails. */
export interface LogFile {
  /** What messages call it. */
  name: string;
  /** Its lines from the first, decoded strictly as UTF-8. */
  lines(): Iterable<Line>;
  /** Keeps only this many bytes. */
  cut(length: number): void;
  /** Adds text at the end, as UTF-8. */
  append(text: string): void;
}

/** The log lacks an event that the monitor took, so the run cannot go on. */
export class LogWriteError extends Error {}

/** The evidence that is stored. By name, since a sender's own summary event could carry anything. */
const STORED = Object.keys({
  definitions: true,
  facts: true,
  support: true,
  variances: true,
  degrees: true,
  reasons: true,
  variables: true,
} satisfies Record<keyof Evidence, true>) as (keyof Evidence)[];

/** A log that has been replayed into its monitor, and takes the events that follow. */
export class RunLog {
  /** What the user should know of the replay. */
  readonly notes: string[];
  private readonly header: Header;
  /** What the file held when it was opened, until the first append has followed on from it. */
  private found: LogReader | undefined;

  /** The file's bytes stay as they are until an event is appended. */
  constructor(
    private readonly file: LogFile,
    options: Options,
    private readonly monitor: Monitor,
    parts?: number,
  ) {
    const header = toHeader(options);
    const found = new LogReader(parts);
    try {
      replay(file, found, header, monitor);
    } catch (error) {
      throw errorAt(`Cannot use the log ${file.name}`, error);
    }
    const resumed = `Resumed ${counted(found.events, "event")} from ${file.name}.`;
    this.notes = found.events > 0 ? [resumed, ...found.notes] : found.notes;
    this.header = header;
    this.found = found;
  }

  append({ chain, iteration, values, evidence }: SummaryEvent): void {
    const { file, found, header } = this;
    const kept: Record<string, unknown> = {};
    for (const field of STORED) kept[field] = evidence[field];
    // Inside the evidence, so that every line after the header is a valid event.
    if (found?.events && findChange(found.rule, header.rule)) kept.rule = header.rule;
    const line = JSON.stringify({ chain, iteration, values, evidence: kept });
    try {
      file.append(`${found ? this.followOn(found) : ""}${line}\n`);
    } catch (cause) {
      throw new LogWriteError(`Cannot write the log ${file.name}: ${messageOf(cause)}`, { cause });
    }
    this.found = undefined;
  }

  /** Cuts off what was never acknowledged, and returns what must come before the next event. */
  private followOn({ events, last, torn }: LogReader): string {
    if (events > 0) {
      if (torn) this.file.cut(torn.offset);
      return last?.ended ? "" : "\n";
    }
    if (last ?? torn) this.file.cut(0);
    return `${JSON.stringify({ ...this.header, definitions: this.monitor.definitions })}\n`;
  }
}

function replay(file: LogFile, reader: LogReader, header: Header, monitor: Monitor): void {
  /** The line whose event the monitor is taking. */
  let taking: Line | undefined;
  function* events(): Generator<SummaryEvent> {
    for (const line of file.lines()) {
      const read: SummaryEvent[] = [];
      reader.read(
        line,
        (event) => read.push(event),
        (logged) => checkSameHeader(logged, header),
      );
      taking = line;
      yield* read;
      taking = undefined;
    }
  }
  try {
    monitor.replay(events());
  } catch (error) {
    throw taking ? errorAt(`line ${taking.number}`, error) : error;
  }
}
