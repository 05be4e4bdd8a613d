import type { Span } from "../estimate/history.ts";
import type { Chain } from "../events.ts";
import type { CellEvidence, Definition } from "../evidence.ts";
import type { Facts } from "../facts.ts";

/** The columns of `Round.values` that hold a series' varying support, variance and degrees of freedom. */
export type Companions = Partial<Record<"support" | "variances" | "degrees", number>>;

/** One iteration of all chains. Later events do not change it. */
export interface Round {
  readonly iteration: number;
  /** How many rounds there have been with this one, and the iterations from each to the next. */
  readonly count: number;
  readonly step: number;
  /** In a fixed order, whichever came first. */
  readonly chains: readonly Chain[];
  /** The series in sorted order, and what belongs to each. */
  readonly names: readonly string[];
  readonly definitions: readonly Definition[];
  readonly companions: readonly Companions[];
  /** Series s in chain c is at `s * chains.length + c`, with NaN for undefined. */
  readonly values: Float64Array;
  /** Each variable's evidence, chain by chain. */
  readonly cells: ReadonlyMap<string, readonly CellEvidence[]>;
  readonly facts: Facts;
}

/** The number that the events gave to the round of this count. */
export function iterationAt({ iteration, count, step }: Round, wanted: number): number {
  return iteration - (count - wanted) * step;
}

/** The same for the rounds from one count to another. */
export function spanOf(round: Round, from: number, to: number): Span {
  return { from: iterationAt(round, from), to: iterationAt(round, to) };
}
