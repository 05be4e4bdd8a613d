import { OrderStatistics } from "./order-statistics.ts";
import { addBeyond, addSums, dot, inStretches } from "./passes.ts";
import { Ties } from "./ties.ts";

/** The cells beyond a threshold. */
export interface Tail {
  count: number;
  sum: number;
}

/** A set of numbers, as summaries need it. */
export interface NumberSet {
  readonly count: number;
  readonly mean: number;
  /** The sum of squared deviations from the mean. */
  readonly squares: number;
  /** Its square root, which is right even where the squares overflow or underflow. */
  readonly norm: number;
  readonly minimum: number;
  readonly maximum: number;
  at(rank: number): number;
  /** The numbers strictly above (side 1) or below (side -1) the threshold. */
  beyond(threshold: number, side: 1 | -1): Tail;
  toArray(): number[];
}

/** Whether a sum of squares has kept its digits. */
export function isSquarable(squares: number): boolean {
  return squares > 1e-280 && squares < 1e300;
}

const noTail: Tail = Object.freeze({ count: 0, sum: 0 });

/** A reusable buffer of finite numbers. Fill `values`, then call `update`. */
export class Numbers implements NumberSet {
  /** How many of `values` are in use. */
  count = 0;
  mean = Number.NaN;
  squares = Number.NaN;
  minimum = Number.NaN;
  maximum = Number.NaN;
  private readonly order = new OrderStatistics();
  private ties: Ties | undefined;
  private tail = noTail;
  private tailThreshold = Number.NaN;
  private tailSide = 0;

  constructor(readonly values: Float64Array) {}

  static of(values: Float64Array): Numbers {
    const numbers = new Numbers(values);
    numbers.update(values.length);
    return numbers;
  }

  get norm(): number {
    const { squares, mean } = this;
    const range = this.maximum - this.minimum;
    if (isSquarable(squares) || !(range > 0)) return Math.sqrt(squares);
    const scaled = this.values.subarray(0, this.count).map((value) => (value - mean) / range);
    return range * Math.sqrt(dot(scaled, scaled));
  }

  /** Takes the moments and range in one pass. The mean is NaN if any value is not finite. */
  update(count: number): void {
    const { values } = this;
    this.count = count;
    // Sums about one of the values keep their digits when all values share a large offset.
    const origin = count > 0 ? values[0] : Number.NaN;
    const sums = { origin, sum: 0, squares: 0, minimum: origin, maximum: origin };
    this.ties = Ties.of(values, count, this.ties);
    if (this.ties) this.ties.addSums(sums);
    else inStretches(count, (from, to) => addSums(values, from, to, sums));
    const { sum, squares, minimum, maximum } = sums;
    const finite = Number.isFinite(minimum) && Number.isFinite(maximum);
    const mean = Math.min(maximum, Math.max(minimum, (origin * count + sum) / count));
    this.mean = finite ? mean : Number.NaN;
    this.squares = Math.max(0, squares - sum * (sum / count));
    this.minimum = minimum;
    this.maximum = maximum;
    this.tailSide = 0;
    this.order.reset(values, count, minimum, maximum);
  }

  at(rank: number): number {
    return (this.ties ?? this.order).at(rank);
  }

  beyond(threshold: number, side: 1 | -1): Tail {
    if (threshold === this.tailThreshold && side === this.tailSide) return this.tail;
    if (side > 0 ? this.maximum <= threshold : this.minimum >= threshold) return noTail;
    this.tailThreshold = threshold;
    this.tailSide = side;
    const tail = { count: 0, sum: 0 };
    if (this.ties) this.ties.addBeyond(threshold, side, tail);
    else
      inStretches(this.count, (from, to) =>
        addBeyond(this.values, from, to, threshold, side, tail),
      );
    this.tail = tail;
    return tail;
  }

  toArray(): number[] {
    return Array.from(this.values.subarray(0, this.count));
  }
}
