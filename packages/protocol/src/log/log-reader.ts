import { errorAt, isRecord } from "@fcs-monitor/core";
import type { SummaryEvent } from "@fcs-monitor/monitor";
import { parseObject } from "../json.ts";
import { checkHeader, FORMAT, type Header, type LoggedRule } from "./format.ts";

/** How every log begins. */
const OPENING = `{"format":"${FORMAT}"`;

export interface Line {
  /** Counted from 1. */
  number: number;
  /** The bytes of input before it. */
  offset: number;
  /** False for a last line that has no line break. */
  ended: boolean;
  /** It throws if the line is too long to hold, or cannot be decoded. */
  text(): string;
}

/** Takes a log line by line. Any damage but a torn last line is an error. */
export class LogReader {
  header: Header | undefined;
  /** The rule that was last recorded. */
  rule: LoggedRule | undefined;
  events = 0;
  /** The last whole line. */
  last: Line | undefined;
  /** A last line that was cut short. It was never acknowledged. */
  torn: Line | undefined;

  constructor(private readonly parts?: number) {}

  /** What the user should know of the reading. */
  get notes(): string[] {
    return this.torn ? [`Line ${this.torn.number} of the log was cut short, and is left out.`] : [];
  }

  /** Hands the line to `onHeader` or `onEvent`. Their errors get the line's number too. */
  read(
    line: Line,
    onEvent: (event: SummaryEvent) => void,
    onHeader?: (header: Header) => void,
  ): void {
    try {
      if (this.isTorn(line)) {
        this.torn = line;
        return;
      }
      const text = line.text();
      if (line.number === 1) {
        this.header = checkHeader(text.includes(FORMAT) ? parseObject(text, this.parts) : {});
        this.rule = this.header.rule;
        onHeader?.(this.header);
      } else if (text.trim() !== "") {
        const event = parseObject(text, this.parts);
        if (!isRecord(event.evidence)) throw new Error("this is not a summary event");
        onEvent(event as unknown as SummaryEvent);
        this.rule = (event.evidence.rule as LoggedRule | undefined) ?? this.rule;
        this.events++;
      }
    } catch (error) {
      throw errorAt(`line ${line.number}`, error);
    }
    this.last = line;
  }

  private isTorn(line: Line): boolean {
    if (line.ended) return false;
    // Somebody's one-line file must not be taken for a torn header, and overwritten.
    if (line.number === 1 && !OPENING.startsWith(line.text().slice(0, OPENING.length)))
      return false;
    try {
      parseObject(line.text(), this.parts);
      return false;
    } catch {
      return true;
    }
  }
}
