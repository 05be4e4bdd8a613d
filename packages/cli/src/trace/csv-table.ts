import { Readable } from "node:stream";
import { counted, errorAt, quote } from "@fcs-monitor/core";
import type { Chain } from "@fcs-monitor/monitor";
import Papa from "papaparse";
import { decodeStream } from "../decode.ts";
import type { Columns } from "./columns.ts";
import { fromStata, type Series, withStatistic } from "./series.ts";
import type { Source } from "./source.ts";

/** Characters in one row, or in the header with all that is above it. */
export const MOST_IN_ROW = 4 * 2 ** 20;

/** The rows of a CSV file below its header. An error in reading one says where it is. */
export class CsvTable {
  /** The chain of all its rows, where the file is what tells chains apart. */
  ownChain: Chain | undefined;
  private cells: string[] = [];
  private line = 0;
  /** The cell that was read last, if the fault can lie in one. */
  private column: number | undefined;
  private readonly chains = new Map<string, Chain>();
  private readonly labels = new Map<string, Series[]>();
  private readonly lastNamed: number;

  constructor(
    readonly source: Source,
    readonly columns: Columns,
    private readonly encoding?: string,
  ) {
    this.lastNamed = columns.names.findLastIndex(Boolean);
  }

  /** Calls `visit` at each row, and ends soon after `most` characters. */
  eachRow(visit: () => void, most = Number.POSITIVE_INFINITY): Promise<void> {
    const { delimiter, newline, rows, lines } = this.columns;
    const input = Readable.from(decodeStream(this.source.bytes(), this.encoding));
    let read = 0;
    let parsed = 0;
    this.line = lines - rows;
    return new Promise<void>((complete, fail) => {
      input.on("data", (text) => (read += text.length)).on("error", fail);
      Papa.parse<string[]>(input, {
        delimiter,
        newline,
        chunk: ({ data, errors }, parser) => {
          for (let row = 0; row < data.length; row++) {
            this.cells = data[row];
            this.column = undefined;
            if (++this.line <= lines) continue;
            if (row === errors[0]?.row) throw new Error("a quotation mark is not closed");
            if (this.holdsData()) visit();
          }
          if (data.length > 0) parsed = read;
          if (read - parsed > MOST_IN_ROW) {
            this.line++;
            this.column = undefined;
            throw new Error(`the row is over the limit of ${MOST_IN_ROW} characters`);
          }
          if (parsed > most) parser.abort();
        },
        complete: () => complete(),
        error: (error) => fail(errorAt(this.place, error)),
      });
    }).finally(() => input.destroy());
  }

  get place(): string {
    const { line, column } = this;
    if (column === undefined) return `line ${line}`;
    const name = this.columns.names[column];
    return `line ${line}, column ${column + 1}${name ? ` (${quote(name)})` : ""}`;
  }

  cell(column: number): string {
    this.column = column;
    return this.cells[column];
  }

  /** "Chain 1", as mice writes it, is chain 1. */
  chain(): Chain {
    if (this.ownChain !== undefined || this.columns.chain === undefined) return this.ownChain ?? 1;
    const text = this.cell(this.columns.chain);
    let chain = this.chains.get(text);
    if (chain === undefined) {
      const digits = /^(?:chain[\s_:]?)?(\d+)(?:[.,]0+)?$/i.exec(text.trim())?.[1];
      chain = digits ? Number(digits) : text.trim();
      if (chain === "" || chain === "NA") throw new Error("the chain is missing");
      this.chains.set(text, chain);
    }
    return chain;
  }

  /** The series of the current row's values: one and the same array for rows labelled alike. */
  series(): readonly Series[] {
    const { series, statistic, values, names, program } = this.columns;
    const variable = this.label(series, "series");
    const kind = this.label(statistic, "statistic");
    const label = kind ? `${variable}\0${kind}` : variable;
    let found = this.labels.get(label);
    if (!found) {
      const headings = new Set(names);
      found = values.map((column) => {
        const name = variable.normalize() || names[column];
        if (kind) return withStatistic(name, kind.normalize());
        return program === "Stata" ? fromStata(name, headings) : { name };
      });
      this.labels.set(label, found);
    }
    return found;
  }

  /** Names the columns that are not read. With no heading and an empty cell, one is only padding. */
  addUnread(labels: Set<string>): void {
    const { unread, names } = this.columns;
    for (const at of unread) {
      if (names[at]) labels.add(`"${names[at]}"`);
      else if (this.cells[at]?.trim()) labels.add(`column ${at + 1}`);
    }
  }

  private label(column: number | undefined, what: string): string {
    if (column === undefined) return "";
    const text = this.cell(column).trim();
    if (text === "") throw new Error(`the ${what} has no name`);
    return text;
  }

  private checkSameHeader(): void {
    const { names } = this.columns;
    for (let column = 0; column < Math.max(names.length, this.cells.length); column++) {
      // A joined file's byte-order mark keeps the parser from seeing the quotes after it.
      const heading = (this.cell(column) ?? "").replace(/^\uFEFF"(.*)"$/, "$1").trim();
      if (heading === (names[column] ?? "")) continue;
      throw new Error(
        `the header is repeated with ${quote(heading)} here; ` +
          "give every part the same columns in the same order",
      );
    }
  }

  private holdsData(): boolean {
    const { cells } = this;
    const { names, iteration } = this.columns;
    const key = cells[iteration]?.trim();
    if (!key && cells.every((cell) => cell.trim() === "")) return false;
    // The header again, where one file for each chain was joined.
    if (key === names[iteration]) {
      this.checkSameHeader();
      return false;
    }
    // Spreadsheets pad rows, or the header, with empty cells.
    for (let column = names.length; column < cells.length; column++) {
      if (this.cell(column).trim() === "") continue;
      throw new Error("a value under no heading; is a decimal comma taken for the separator?");
    }
    if (cells.length > this.lastNamed) return true;
    this.column = cells.length;
    throw new Error(`the row ends after ${counted(cells.length, "cell")} of ${names.length}`);
  }
}
