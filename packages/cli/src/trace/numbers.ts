import { quote } from "@fcs-monitor/core";
import type { CsvTable } from "./csv-table.ts";

export type DecimalMark = "." | ",";

/** As R, Stata, pandas and spreadsheets write it. */
const MISSING = /^(na|nan|#?n\/a|null|\.)?$/i;
const NUMBER = /^[+-]?(?:\d+(?:([.,])\d*)?|([.,])\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const POWERS = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** Whether the text is a number, or a sign that one overflowed. */
export function isNumber(text: string): boolean {
  return NUMBER.test(text.trim()) || /^\W*inf(inity)?\s*$/i.test(text);
}

/** Also true for a number in a form that is not read, such as "1 234,5" or "12%". */
export function looksNumeric(text: string): boolean {
  return /^\W*\d/.test(text) || isNumber(text);
}

function adviceOn(text: string): string {
  if (isNumber(text)) return "the sampler has diverged, or a formula divides by zero";
  if (!looksNumeric(text)) return "write NA if it is missing";
  return "save it as in -1234.5, or leave its series out with false in a config's variables";
}

/** Reads the numbers of one table, which all have the same decimal mark. */
export class NumberReader {
  private mark: string | undefined;
  /** The mark's character code, once there is no doubt of it. */
  private settled = -1;
  /** The first number, while all could as well have a thousands separator. */
  private doubt: string | undefined;

  constructor(
    private readonly table: CsvTable,
    mark?: DecimalMark,
  ) {
    if (mark) this.settle(mark);
  }

  /** The number in a column of the current row, or NaN if it is missing. */
  read(column: number): number {
    const text = this.table.cell(column);
    const number = readShort(text, this.settled);
    return Number.isNaN(number) ? this.readAny(text.trim()) : number;
  }

  /** Read last in a row, so that a fault of the whole row is reported at this column. */
  iteration(): number {
    const iteration = this.read(this.table.columns.iteration);
    if (Number.isSafeInteger(iteration)) return iteration;
    throw new Error(`an iteration is a whole number, not ${iteration || "missing"}`);
  }

  /** Throws if the table never showed what its mark means. */
  finish(): void {
    if (this.doubt === undefined) return;
    throw new Error(
      `${this.doubt} could have a decimal mark or a thousands separator, and no other number ` +
        `tells which; pass --decimal "${this.mark}" if it is the decimal mark`,
    );
  }

  private readAny(text: string): number {
    const match = NUMBER.exec(text);
    if (!match && MISSING.test(text)) return Number.NaN;
    const mark = match?.[1] ?? match?.[2];
    const number = Number(mark === "," ? text.replace(",", ".") : text);
    if (!match || !Number.isFinite(number)) {
      throw new Error(`${quote(text)} is not a plain, finite number; ${adviceOn(text)}`);
    }
    if (!mark) return number;
    this.mark ??= mark;
    if (mark !== this.mark) {
      throw new Error(
        `${quote(text)} does not have the table's decimal mark, "${this.mark}"; ` +
          "save it with one mark and no thousands separators",
      );
    }
    if (this.settled > 0) return number;
    // A point groups digits only where semicolons separate the cells.
    const groups = mark === "," || this.table.columns.delimiter === ";";
    if (groups && GROUPED.test(text)) this.doubt ??= `${this.table.place}: ${quote(text)}`;
    else this.settle(mark);
    return number;
  }

  private settle(mark: string): void {
    this.mark = mark;
    this.settled = mark.charCodeAt(0);
    this.doubt = undefined;
  }
}

/**
 * A decimal of up to 15 digits, or NaN for any other text. Both sides of its one division are
 * exact, so it equals `Number(text)`, which alone takes longer than splitting the file into cells.
 */
function readShort(text: string, mark: number): number {
  if (text.length > 17) return Number.NaN;
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  let whole = 0;
  let markAt = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) whole = whole * 10 + (code - 48);
    else if (code === mark && markAt < 0) markAt = at;
    else return Number.NaN;
  }
  const digits = text.length - start - (markAt < 0 ? 0 : 1);
  if (digits < 1 || digits > 15) return Number.NaN;
  return (start ? -whole : whole) / POWERS[markAt < 0 ? 0 : text.length - 1 - markAt];
}
