import { type CellEvidence, mix } from "@fcs-monitor/core";
import { Numbers } from "../cells/numbers.ts";
import { dropNaN, indexes } from "../data/rows.ts";
import { SIGNS } from "./sample.ts";

/** A cell is still while it stays within this many SDs of its reference. */
const TOLERANCE = 0.02;
/** A loop can lock after some sweeps, so the count starts again here, and whenever the run has doubled. */
const FIRST_RECOUNT = 16;

/** The sampled cells of a chain that have stayed in place since a reference event. */
interface Still {
  reference: Float64Array;
  sd: number;
  places: Int32Array;
  hash: number;
  /** Events since the reference. */
  age: number;
}

/** One chain's state. Its first event may hold the starting values, so its second is the reference. */
export interface Stillness {
  events: number;
  still: Still | undefined;
}

/** The state after one more event. A category is still only while it is the same. */
export function nextStillness(
  state: Stillness | undefined,
  sample: Float64Array,
  categorical: boolean,
): Stillness {
  const events = (state?.events ?? 0) + 1;
  const recount = events === 2 || (events >= FIRST_RECOUNT && (events & (events - 1)) === 0);
  if (recount) return { events, still: allOf(sample) };
  return { events, still: state?.still && stayed(state.still, sample, categorical) };
}

function allOf(sample: Float64Array): Still {
  const { norm, count } = Numbers.of(dropNaN(sample.slice()));
  const places = indexes(sample.length);
  const sd = norm / Math.sqrt(count - 1) || 0;
  return { reference: sample.slice(), sd, places, hash: hashOf(places), age: 0 };
}

function stayed(still: Still, sample: Float64Array, categorical: boolean): Still | undefined {
  const { reference, sd, age } = still;
  const tolerance = categorical ? 0 : TOLERANCE * sd;
  let { places, hash } = still;
  let count = 0;
  for (let index = 0; index < places.length; index++) {
    count += +(Math.abs(sample[places[index]] - reference[places[index]]) <= tolerance);
  }
  if (count === 0) return undefined;
  if (count < places.length) {
    places = places.filter((at) => Math.abs(sample[at] - reference[at]) <= tolerance);
    hash = hashOf(places);
  }
  return { reference, sd, places, hash, age: age + 1 };
}

export function writeStillness(
  { events, still }: Stillness,
  sample: Float64Array,
  into: CellEvidence,
): void {
  if (!still?.age) return;
  const { places, hash, sd, age } = still;
  let sum = 0;
  for (let index = 0; index < places.length; index++) {
    // Differences can cancel under one set of signs, so each count has its own.
    sum += SIGNS[(places[index] + events - age) % SIGNS.length] * sample[places[index]];
  }
  into.still = places.length;
  into.stillFor = age;
  into.stillHash = hash;
  // So coarse that one still cell is not given away; a power of two, so that chains share the grid.
  const grid = 2 ** Math.round(Math.log2(sd / 2));
  const rounded = Math.round(sum / grid) * grid + 0;
  if (Number.isFinite(rounded)) into.stillSum = rounded;
}

function hashOf(places: Int32Array): number {
  return places.reduce((hash, place) => mix(hash, place + 1), 0) >>> 24;
}
