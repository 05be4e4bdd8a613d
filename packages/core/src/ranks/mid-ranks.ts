import { insertionSort } from "../insertion-sort.ts";

/** Buffers of their own would cost small sets more than sorting them. */
let sorted = new Float64Array(0);
let ranks = new Float64Array(0);
let starts = new Int32Array(1);

/** Past this many values, a bucket is quicker to sort natively than by insertion. */
const CROWDED = 24;

/**
 * Replaces values by their ranks, from 1 for the smallest, with the mean of their ranks for ties.
 * NaN stays NaN. Returns the other values in order, which are valid until the next call.
 */
export function toMidRanks(values: Float64Array): Float64Array {
  const { length } = values;
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < length; at++) {
    if (values[at] < low) low = values[at];
    if (values[at] > high) high = values[at];
  }
  // Where this is 0 or infinite, all fall into the first bucket.
  const scale = (length - 1) / (high - low);
  const count = sortByBuckets(values, low, scale);
  for (let first = 0, end = 1; first < count; first = end++) {
    while (end < count && sorted[end] === sorted[first]) end++;
    ranks[first] = (first + end + 1) / 2;
  }
  for (let at = 0; at < length; at++) {
    const value = values[at];
    if (Number.isNaN(value)) continue;
    const bucket = ((value - low) * scale) | 0;
    // Arithmetic in place of branches, which random values would mispredict.
    let below = starts[bucket];
    for (let size = starts[bucket + 1] - below; size > 1; size -= size >> 1) {
      below += (size >> 1) & -(sorted[below + (size >> 1) - 1] < value);
    }
    values[at] = ranks[below];
  }
  return sorted.subarray(0, count);
}

/** Fills `sorted`, and `starts` with the place of each bucket of equal width. Returns the count. */
function sortByBuckets(values: Float64Array, low: number, scale: number): number {
  const { length } = values;
  if (sorted.length < length) {
    [sorted, ranks] = [new Float64Array(length), new Float64Array(length)];
    starts = new Int32Array(length + 1);
  }
  starts.fill(0, 0, length + 1);
  for (let at = 0; at < length; at++) {
    if (!Number.isNaN(values[at])) starts[((values[at] - low) * scale) | 0]++;
  }
  for (let bucket = 0; bucket < length; bucket++) starts[bucket + 1] += starts[bucket];
  for (let at = 0; at < length; at++) {
    if (!Number.isNaN(values[at])) sorted[--starts[((values[at] - low) * scale) | 0]] = values[at];
  }
  for (let bucket = 0; bucket < length; bucket++) {
    if (starts[bucket + 1] - starts[bucket] > CROWDED)
      sorted.subarray(starts[bucket], starts[bucket + 1]).sort();
  }
  insertionSort(sorted, starts[length]);
  return starts[length];
}

/**
 * The mid-ranks of the distances of some finite values from a centre, given their own mid-ranks and
 * the values in order. Walking outward from the centre saves a second sort.
 */
export function foldRanks(ranks: Float64Array, sorted: Float64Array, centre: number): Float64Array {
  const { length } = sorted;
  const byPlace = new Float64Array(length);
  let high = sorted.findIndex((value) => value >= centre);
  if (high < 0) high = length;
  for (let low = high - 1; high - low <= length; ) {
    const [lowFrom, highFrom] = [low, high];
    const nearest = Math.min(
      low >= 0 ? centre - sorted[low] : Infinity,
      high < length ? sorted[high] - centre : Infinity,
    );
    while (low >= 0 && centre - sorted[low] === nearest) low--;
    while (high < length && sorted[high] - centre === nearest) high++;
    const rank = (highFrom - lowFrom + high - low - 1) / 2;
    for (let place = lowFrom; place > low; place--) byPlace[place] = rank;
    for (let place = highFrom; place < high; place++) byPlace[place] = rank;
  }
  const folded = new Float64Array(length);
  for (let at = 0; at < length; at++) folded[at] = byPlace[(ranks[at] | 0) - 1];
  return folded;
}
