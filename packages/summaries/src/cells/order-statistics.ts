import { insertionSort } from "@fcs-monitor/core";
import { addToBuckets, inStretches, isSorted } from "./passes.ts";

const SORT_UP_TO = 12;
const MOST_BUCKETS = 16_384;
/** Values spread over many magnitudes crowd one bucket at every depth; sorting bounds that cost. */
const DEEPEST = 4;

/**
 * Exact order statistics without a full sort.
 *
 * One pass links the values into equal-width buckets. Each rank then costs only a search of the
 * bucket that holds it, so all the quantiles of a variable share that pass.
 */
export class OrderStatistics {
  private values: Float64Array = new Float64Array(0);
  private count = 0;
  private minimum = 0;
  private maximum = 0;
  private state: "raw" | "bucketed" | "sorted" = "raw";
  private buckets = 0;
  /** For each bucket, the number of values up to its end, and its last value's index. */
  private table = new Int32Array(0);
  private links = new Int32Array(0);
  private inner: OrderStatistics | undefined;
  private innerBucket = -1;

  constructor(private readonly depth = 0) {}

  /** Starts over on the first `count` of `values`, which are left in their order. */
  reset(values: Float64Array, count: number, minimum: number, maximum: number): void {
    this.values = values;
    this.count = count;
    this.minimum = minimum;
    this.maximum = maximum;
    this.state = "raw";
    this.innerBucket = -1;
  }

  /** The value of this rank, from 1 for the smallest. */
  at(rank: number): number {
    if (rank === 1 || this.minimum === this.maximum) return this.minimum;
    if (rank === this.count) return this.maximum;
    if (this.state === "raw") this.prepare();
    if (this.state === "sorted") return this.values[rank - 1];
    const { table } = this;
    let bucket = 0;
    for (let size = this.buckets; size > 1; size -= size >> 1) {
      bucket += (size >> 1) * +(table[2 * (bucket + (size >> 1) - 1)] < rank);
    }
    const before = bucket === 0 ? 0 : table[2 * bucket - 2];
    return this.open(bucket, table[2 * bucket] - before).at(rank - before);
  }

  private prepare(): void {
    const { values, count, minimum, maximum, depth } = this;
    const small = depth > 0 && (count <= SORT_UP_TO || depth === DEEPEST);
    if (small) sort(values, count);
    if (small || isSorted(values, count)) {
      this.state = "sorted";
      return;
    }
    const buckets = Math.min(
      MOST_BUCKETS,
      count > 512 ? Math.max(256, count >> 3) : (count >> 1) + 1,
    );
    if (this.table.length < 2 * buckets) this.table = new Int32Array(2 * buckets);
    if (this.links.length < count) this.links = new Int32Array(count);
    const { table, links } = this;
    table.fill(0, 0, 2 * buckets);
    // A range that overflows gives a scale of 0 or Infinity, which puts everything in bucket 0.
    const scale = (buckets - 0.5) / (maximum - minimum);
    const target = { minimum, scale, table, links };
    inStretches(count, (from, to) => addToBuckets(values, from, to, target));
    for (let slot = 0, total = 0; slot < 2 * buckets; slot += 2) {
      total += table[slot];
      table[slot] = total;
    }
    this.buckets = buckets;
    this.state = "bucketed";
  }

  private open(bucket: number, size: number): OrderStatistics {
    this.inner ??= new OrderStatistics(this.depth + 1);
    const { inner, values, links } = this;
    if (bucket === this.innerBucket) return inner;
    const gathered = inner.values.length < size ? new Float64Array(2 * size) : inner.values;
    let next = this.table[2 * bucket + 1];
    let minimum = values[next];
    let maximum = minimum;
    for (let index = 0; index < size; index++) {
      const value = values[next];
      gathered[index] = value;
      if (value < minimum) minimum = value;
      if (value > maximum) maximum = value;
      next = links[next];
    }
    inner.reset(gathered, size, minimum, maximum);
    this.innerBucket = bucket;
    return inner;
  }
}

function sort(values: Float64Array, count: number): void {
  if (count > SORT_UP_TO) values.subarray(0, count).sort();
  else insertionSort(values, count);
}
