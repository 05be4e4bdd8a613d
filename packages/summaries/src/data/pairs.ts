// A resumed run must choose the relations that it began with, so these figures cannot change.
import { dot } from "../cells/passes.ts";
import { type Column, observedCount } from "./column.ts";
import { MOST_LEVELS } from "./levels.ts";
import { dropNaN, GOLDEN, gather } from "./rows.ts";
import type { Term } from "./term.ts";

const FEWEST_ROWS_PER_LEVEL = 4;
/** Pairs are compared on a sample of rows, sized to keep the work for all of them near this. */
const PAIR_WORK = 2e8;
/** Comparisons are kept, at 6 bytes each, up to this many. */
const MOST_KEPT = 2.5e7;
/** A strength is a correlation in these units, rounded so that a change of scale breaks no tie. */
export const FULL_STRENGTH = 1e4;

/** A column on the sampled rows. With over two levels, it is the indicator of the commonest. */
export interface Member {
  column: Column;
  term: Term;
  /** NaN where missing. */
  values: Float64Array;
  /** Standardized, and 0 where missing. */
  scores: Float64Array;
  /** A bit for each row where it is observed. */
  seen: Int32Array;
  seenCount: number;
}

/** One member against each member: in how many rows both are observed, and how related they are. */
interface Comparison {
  shared: Uint16Array;
  strengths: Int32Array;
}

/** How the columns that can be related to others go together, on a sample of rows. */
export class Pairs {
  readonly members: readonly Member[];
  /** The indexes of the members that have missing cells. */
  readonly incomplete: readonly number[];
  private readonly comparisons: (Comparison | undefined)[];

  constructor(columns: readonly Column[]) {
    const usable = columns.filter((one) => one.minimum !== one.maximum && !isLabel(one));
    const rows = sampleRows(usable[0]?.values.length ?? 0, PAIR_WORK / usable.length ** 2);
    this.members = usable.map((column) => toMember(column, rows));
    this.incomplete = [...usable.keys()].filter((at) => usable[at].missing.length > 0);
    this.comparisons = usable.map(() => undefined);
  }

  /** Whether there are too many pairs to keep, or to search for more than the relations. */
  get crowded(): boolean {
    return this.incomplete.length * this.members.length > MOST_KEPT;
  }

  others(index: number): number[] {
    return this.members.map((_, at) => at).filter((at) => at !== index);
  }

  of(index: number): Comparison {
    if (this.crowded) return this.compare(index);
    this.comparisons[index] ??= this.compare(index);
    return this.comparisons[index];
  }

  private compare(index: number): Comparison {
    const { members, comparisons } = this;
    const shared = new Uint16Array(members.length);
    const strengths = new Int32Array(members.length);
    const { seen, scores } = members[index];
    for (let at = 0; at < members.length; at++) {
      const mirror = comparisons[at];
      if (mirror) {
        shared[at] = mirror.shared[index];
        strengths[at] = mirror.strengths[index];
        continue;
      }
      shared[at] = sharedBits(seen, members[at].seen);
      const products = dot(scores, members[at].scores);
      // The 3 shrinks a correlation that rests on a few rows.
      const strength = Math.round((FULL_STRENGTH * Math.abs(products)) / (shared[at] + 3));
      strengths[at] = Math.sign(products) * strength;
    }
    return { shared, strengths };
  }
}

/** The first `count` items under a stable sort, without sorting them all. */
export function best<Item>(
  count: number,
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
): Item[] {
  const found: Item[] = [];
  for (const item of items) {
    let place = found.length;
    while (place > 0 && order(item, found[place - 1]) < 0) place--;
    if (place === count) continue;
    found.splice(place, 0, item);
    if (found.length > count) found.pop();
  }
  return found;
}

/** A bit for each value that is not NaN. */
export function seenBits(values: Float64Array): Int32Array {
  const bits = new Int32Array(Math.ceil(values.length / 32));
  for (let row = 0; row < values.length; row++) {
    bits[row >> 5] |= +!Number.isNaN(values[row]) << (row & 31);
  }
  return bits;
}

function sharedBits(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    // The bits are added in twos, then in fours, then in eights.
    const both = a[at] & b[at];
    const twos = (both - ((both >>> 1) & 0x55555555)) | 0;
    const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** Such a column may identify rows, so none of its levels may get into the name of a series. */
function isLabel(column: Column): boolean {
  const count = column.levels?.list.length ?? 0;
  return (
    count > MOST_LEVELS || (count > 2 && FEWEST_ROWS_PER_LEVEL * count > observedCount(column))
  );
}

function sampleRows(rows: number, wanted: number): Int32Array {
  const length = Math.min(rows, Math.max(256, Math.min(4096, Math.floor(wanted))));
  return new Int32Array(length).map((_, at) =>
    length === rows ? at : Math.floor(((at * GOLDEN) % 1) * rows),
  );
}

function toMember(column: Column, rows: Int32Array): Member {
  const { name, levels } = column;
  let term: Term = name;
  let values = gather(column.values, rows);
  if (levels && levels.list.length > 2) {
    const counts = levels.codes.map((code) => values.reduce((sum, x) => sum + +(x === code), 0));
    const commonest = counts.indexOf(Math.max(...counts));
    term = { variable: name, level: levels.list[commonest] };
    values = values.map((x) => (Number.isNaN(x) ? x : +(x === levels.codes[commonest])));
  }
  const observed = dropNaN(values.slice());
  const mean = observed.reduce((sum, value) => sum + value, 0) / observed.length;
  const sd = Math.sqrt(
    observed.reduce((sum, value) => sum + (value - mean) ** 2, 0) / observed.length,
  );
  const scores = values.map((value) => Math.fround((value - mean) / sd || 0));
  return { column, term, values, scores, seen: seenBits(values), seenCount: observed.length };
}
