import { limits } from "@fcs-monitor/core";
import type { Chain } from "@fcs-monitor/monitor";
import { Census, type Extent } from "./census.ts";
import type { CsvTable } from "./csv-table.ts";
import { isNumber, looksNumeric } from "./numbers.ts";
import type { Series } from "./series.ts";

/** What must be known of a run's tables before its first event. */
export interface Survey {
  extent: Extent;
  /** The program whose iteration 0 is passed over. */
  started?: string;
  series: Series[];
  /** Series with no number, and the headings of columns that count rows. */
  empty: string[];
  counters: string[];
}

interface Tally {
  series: Series;
  /** Whether it has a number anywhere. */
  proven: boolean;
  /** Until then: its cells that look like numbers, less those that do not. */
  balance: number;
}

interface Count {
  column: number;
  last?: number;
}

/** In fewer rows, a series of whole numbers could rise by chance. */
const FEWEST_COUNTED = 10;

/** Takes the rows of tables, and tells series from remarks and row counters. */
export class Surveyor {
  private readonly census = new Census();
  private readonly tallies = new Map<string, Tally>();
  /** For each kind of row, the columns that have not yet shown a number. */
  private readonly unproven = new Map<readonly Series[], { column: number; tally: Tally }[]>();
  /** For each table, the columns that have counted its rows so far. */
  private readonly rising = new Map<CsvTable, Count[]>();
  private rows = 0;

  add(table: CsvTable, chain: Chain, iteration: number, series: readonly Series[]): void {
    this.rows++;
    this.census.add(chain, iteration);
    const unproven = this.unproven.get(series) ?? this.open(table, series);
    if (unproven.length > 0) {
      const left = unproven.filter(({ column, tally }) => {
        tally.proven ||= isNumber(table.cell(column));
        tally.balance += looksNumeric(table.cell(column)) ? 1 : -1;
        return !tally.proven;
      });
      this.unproven.set(series, left);
    }
    this.count(table);
  }

  get survey(): Survey {
    const { extent } = this.census;
    const tables = [...this.rising];
    const started = extent.first === 0 ? tables[0][0].columns.program : undefined;
    if (started) extent.first = extent.step;
    const [first = [], ...others] = tables.map(([{ columns }, rising]) =>
      rising.map(({ column }) => columns.names[column]),
    );
    const counters = first.filter(
      (name) => this.rows >= FEWEST_COUNTED && others.every((names) => names.includes(name)),
    );
    const tallies = [...this.tallies.values()].filter(
      ({ series }) => !counters.includes(series.variable ?? series.name),
    );
    // Numbers in a form that is not read must get their error, and not be taken for remarks.
    const isSeries = ({ proven, balance }: Tally): boolean => proven || balance > 0;
    return {
      extent,
      started,
      series: tallies.filter(isSeries).map(({ series }) => series),
      empty: tallies.filter((tally) => !isSeries(tally)).map(({ series }) => series.name),
      counters,
    };
  }

  private open(table: CsvTable, all: readonly Series[]): { column: number; tally: Tally }[] {
    const unproven = all.map((series, at) => {
      const tally = this.tallies.get(series.name) ?? { series, proven: false, balance: 0 };
      this.tallies.set(series.name, tally);
      return { column: table.columns.values[at], tally };
    });
    if (this.tallies.size <= limits.series) return unproven;
    throw new Error(`over the limit of ${limits.series} series`);
  }

  /** A counter goes up by one. As the first column it may skip, as after rows were dropped. */
  private count(table: CsvTable): void {
    const { series, values } = table.columns;
    const before = this.rising.get(table);
    if (before?.length === 0) return;
    const candidates: Count[] =
      before ?? (series === undefined ? values : []).map((column) => ({ column }));
    const rising = candidates.flatMap(({ column, last }) => {
      const text = table.cell(column).trim();
      const now = /^\d+([.,]0+)?$/.test(text) ? Number.parseInt(text, 10) : Number.NaN;
      const rise = now - (last ?? now - 1);
      return rise === 1 || (column === 0 && rise > 0) ? [{ column, last: now }] : [];
    });
    this.rising.set(table, rising);
  }
}
