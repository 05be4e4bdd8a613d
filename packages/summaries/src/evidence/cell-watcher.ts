import { type CellEvidence, own, search } from "@fcs-monitor/core";
import type { Numbers } from "../cells/numbers.ts";
import { FEWEST_SHOWN, observedOf } from "../data/column.ts";
import { roundCorrelation } from "../data/pearson.ts";
import type { Filling } from "../data/table.ts";
import type { Plan } from "../plan/plan.ts";
import type { Variable } from "../summarize/variable.ts";
import { fingerprint } from "./fingerprint.ts";
import { ImputedRows } from "./imputed-rows.ts";
import { RepeatedValues } from "./repeated-values.ts";
import { Sample } from "./sample.ts";
import { nextStillness, type Stillness, writeStillness } from "./stillness.ts";
import { twoDigits } from "./two-digits.ts";

/** Gathers the evidence on one variable's cells. What is zero or unknown is mostly left out. */
export class CellWatcher {
  readonly name: string;
  private readonly sample: Sample;
  private readonly withPartner: ImputedRows | undefined;
  private observed: Numbers | undefined;
  private repeated: RepeatedValues | undefined;

  constructor(
    private readonly variable: Variable,
    { columns, dataFacts }: Plan,
    private readonly filling: Filling,
  ) {
    const { name, column, cells } = variable;
    this.name = name;
    this.sample = new Sample(cells);
    const partner = own(dataFacts.partners, name);
    const other = partner && columns.get(partner.variable);
    this.withPartner = column && other && new ImputedRows(column, other);
  }

  /** The evidence on the cells that the variable now holds, and the chain's state after them. */
  observe(before: Stillness | undefined): { evidence: CellEvidence; stillness: Stillness } {
    const { sample } = this;
    const { numbers, levels, definition, unfilled } = this.variable;
    sample.update();
    const evidence: CellEvidence = {
      fingerprint: fingerprint(numbers),
      varied: this.varied(),
      implausible: definition.plausible ? this.outside(...definition.plausible) : 0,
      remote: 0,
    };
    if (unfilled > 0) evidence.unfilled = unfilled;
    if (numbers.count > 0 && (levels || this.donated())) evidence.donated = true;
    if (!levels) this.compareWithObserved(evidence);
    const groups = sample.groups();
    if (groups) evidence.groups = groups;
    const stillness = nextStillness(before, sample.values, levels !== undefined);
    writeStillness(stillness, sample.values, evidence);
    return { evidence, stillness };
  }

  private compareWithObserved(evidence: CellEvidence): void {
    const { numbers, column } = this.variable;
    const sd = numbers.norm / Math.sqrt(numbers.count - 1);
    if (sd > 0 && sd < 1e308) evidence.spread = twoDigits(sd);
    if (!column) return;
    const { minimum, maximum } = column;
    const width = maximum - minimum;
    if (width > 0) evidence.remote = this.outside(minimum - width, maximum + width);
    if (width >= 0 && minimum >= 0 && numbers.minimum < 0) {
      evidence.negative = this.outside(0, null);
    }
    const found = this.withPartner?.correlation(this.filling);
    if (found && found.rows >= FEWEST_SHOWN && Number.isFinite(found.correlation)) {
      evidence.correlation = roundCorrelation(found.correlation);
    }
  }

  private outside(low: number | null, high: number | null): number {
    const { numbers } = this.variable;
    const below = low === null ? 0 : numbers.beyond(low, -1).count;
    return below + (high === null ? 0 : numbers.beyond(high, 1).count);
  }

  private donated(): boolean {
    const { column, numbers } = this.variable;
    if (!column || numbers.minimum < column.minimum || numbers.maximum > column.maximum) {
      return false;
    }
    this.repeated ??= new RepeatedValues(column.values);
    const { values } = this.sample;
    for (let at = 0; at < values.length; at++) {
      if (!this.repeated.has(values[at]) && !Number.isNaN(values[at])) return false;
    }
    return true;
  }

  /** Whether chance is unlikely to keep giving these very cells. */
  private varied(): boolean {
    const { minimum, maximum, count } = this.variable.numbers;
    return count > 0 && (minimum < maximum || this.shareOf(minimum) ** count < 0.01);
  }

  /** How common a value is among the observed ones. Without data, a code is taken to be common. */
  private shareOf(value: number): number {
    const { column, levels } = this.variable;
    if (!column) return levels || value === 0 || value === 1 ? 0.9 : 0;
    this.observed ??= observedOf(column);
    const { values, count } = this.observed;
    const equal =
      search(count, (at) => values[at] > value) - search(count, (at) => values[at] >= value);
    return equal / count || 0;
  }
}
