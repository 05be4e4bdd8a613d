import { type Level, quote } from "@fcs-monitor/core";
import { Cells } from "../cells/cells.ts";
import { Numbers } from "../cells/numbers.ts";
import type { Column } from "../data/column.ts";
import { dropNaN, indexes, rowsWhere } from "../data/rows.ts";
import type { Filling } from "../data/table.ts";
import type { Variable } from "./variable.ts";

interface Condition {
  column: string;
  level: Level;
}

/** Makes the subgroups that summaries ask for, and tells which of them a result rests on. */
export class Subgroups {
  constructor(
    private readonly columns: ReadonlyMap<string, Column>,
    private readonly filling: Filling,
    /** Those of the summary that is running, in this iteration or the one before. */
    readonly asked: (Condition & { cells: Cells })[],
  ) {}

  /** The target cells of a variable in the rows that meet all the conditions. */
  of(variable: Variable, conditions: readonly Condition[]): Cells {
    const own = this.find(variable.name);
    const whole = variable.options.target === "completed";
    let rows = whole ? indexes(own.values.length) : own.missing;
    for (const condition of conditions) {
      const column = this.find(condition.column);
      const code = codeOf(column, condition.level);
      const codes = this.cellsAt(column, rows);
      rows = rowsWhere(rows, (at) => codes[at] === code);
    }
    const values = dropNaN(this.cellsAt(own, rows));
    const { levels } = variable;
    const cells = new Cells(
      Numbers.of(values),
      levels && { levels, counts: levels.count(values) },
      (column, level) => this.of(variable, [...conditions, { column, level }]),
    );
    this.asked.push({ ...conditions[conditions.length - 1], cells });
    return cells;
  }

  /**
   * How many cells a field of the latest result rests on: those of the subgroup that it is named
   * after, or of the set whose statistic it is, or else of the smallest subgroup.
   */
  countBehind(field: string | undefined, value: unknown, whole: Cells): number {
    const named = this.asked.filter(
      ({ column, level }) => field === String(level) || field === `${column}=${level}`,
    );
    const subgroups = this.asked.map(({ cells }) => cells);
    const guesses = [
      named.map(({ cells }) => cells),
      [...subgroups, whole].filter((cells) => cells.gives(value)),
      subgroups,
    ];
    const behind = guesses.find((sets) => sets.length > 0) ?? [whole];
    return Math.min(...behind.map(({ count }) => count));
  }

  /** The completed cells of a column in these rising rows. */
  private cellsAt(column: Column, rows: Int32Array): Float64Array {
    const { values, missing } = column;
    const imputed = this.filling.cellsOf(column);
    const cells = new Float64Array(rows.length);
    for (let at = 0, next = 0; at < rows.length; at++) {
      while (next < missing.length && missing[next] < rows[at]) next++;
      cells[at] = Number.isNaN(values[rows[at]]) ? imputed[next] : values[rows[at]];
    }
    return cells;
  }

  private find(name: string): Column {
    const column = this.columns.get(name);
    if (!column) throw new Error(`a subgroup needs the column ${quote(name)} in data`);
    return column;
  }
}

function codeOf({ name, levels }: Column, level: Level): number {
  const code = levels ? levels.codeOf(level) : level;
  if (!Number.isFinite(code)) throw new Error(`${quote(name)} has no level ${quote(level)}`);
  return code as number;
}
