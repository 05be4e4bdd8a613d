import { GROUPS, mix } from "@fcs-monitor/core";
import { evenPlaces } from "../data/rows.ts";

const MOST_SAMPLED = 1024;
/** A sum of fewer cells would give one of them away. */
const SMALLEST_GROUP = 3;

/** A fixed sign for each place in a sample. */
export const SIGNS = new Float64Array(MOST_SAMPLED).map((_, at) => (mix(1, at) < 0 ? -1 : 1));

/** An evenly spread sample of a variable's cells, the same in every chain and process. */
export class Sample {
  /** NaN where a cell is unfilled. */
  readonly values: Float64Array;
  private readonly places: Int32Array | undefined;
  private readonly groupCount: number;
  /** Copying a record with every key in place is far quicker than adding keys. */
  private readonly blank: Record<number, number>;

  constructor(private readonly cells: Float64Array) {
    if (cells.length > MOST_SAMPLED) this.places = evenPlaces(cells.length, MOST_SAMPLED);
    this.values = this.places ? new Float64Array(MOST_SAMPLED) : cells;
    this.groupCount = Math.min(GROUPS, Math.floor(this.values.length / SMALLEST_GROUP));
    this.blank = { ...new Array(this.groupCount).fill(0) };
  }

  /** Takes the cells that the variable now holds. */
  update(): void {
    const { places, values, cells } = this;
    if (!places) return;
    // Four a turn, for the reason given in passes.ts. The sample's size is a multiple of four.
    for (let at = 0; at < places.length; at += 4) {
      values[at] = cells[places[at]];
      values[at + 1] = cells[places[at + 1]];
      values[at + 2] = cells[places[at + 2]];
      values[at + 3] = cells[places[at + 3]];
    }
  }

  /** The signed sums of the groups that have enough filled cells. Place i is in group i mod k. */
  groups(): Record<number, number> | undefined {
    const { values, blank } = this;
    const groups = this.groupCount;
    if (groups === 0) return undefined;
    const sums = { ...blank };
    for (let group = 0; group < groups; group++) {
      let sum = signedSum(values, SIGNS, group, groups);
      if (Number.isNaN(sum)) sum = sumOfFilled(values, group, groups);
      if (Number.isFinite(sum)) sums[group] = sum;
      else delete sums[group];
    }
    return sums;
  }
}

function signedSum(values: Float64Array, signs: Float64Array, from: number, step: number): number {
  let sum = 0;
  let at = from;
  for (; at + step < values.length; at += 2 * step) {
    sum += signs[at] * values[at] + signs[at + step] * values[at + step];
  }
  return at < values.length ? sum + signs[at] * values[at] : sum;
}

/** NaN if they are too few. */
function sumOfFilled(values: Float64Array, group: number, groups: number): number {
  let sum = 0;
  let filled = 0;
  for (let at = group; at < values.length; at += groups) {
    if (Number.isNaN(values[at])) continue;
    sum += SIGNS[at] * values[at];
    filled++;
  }
  return filled < SMALLEST_GROUP ? Number.NaN : sum;
}
