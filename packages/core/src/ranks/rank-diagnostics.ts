import { jsonNumber } from "../decision.ts";
import { normalQuantile } from "../distributions.ts";
import { autocovariance, centre, geyerEss } from "./geyer.ts";
import { foldRanks, toMidRanks } from "./mid-ranks.ts";

/** As in Vehtari and others (2021). Each is `null` if the draws are constant, too few or have gaps. */
export interface RankDiagnostics {
  /** The larger of the rank-normalised split R-hats of the draws and of their distances from the median. */
  rhat: number | null;
  bulkEss: number | null;
  /** The smaller ESS of the 5% and the 95% quantile. */
  tailEss: number | null;
}

/**
 * Rank-normalised R-hat with the bulk and tail ESS, from whole chains of one length.
 *
 * @example rankDiagnostics([[1, 3, 2, 5, 4, 6], [2, 1, 4, 3, 6, 5]]).rhat
 */
export function rankDiagnostics(chains: readonly ArrayLike<number>[]): RankDiagnostics {
  if (chains.length === 0 || chains.some(({ length }) => length !== chains[0].length)) {
    throw new Error("rankDiagnostics: expected chains of one length");
  }
  const { length } = chains[0];
  const half = Math.floor(length / 2);
  const halves = 2 * chains.length;
  const whole = new Float64Array(chains.length * length);
  const split = new Float64Array(halves * half);
  chains.forEach((chain, at) => {
    whole.set(chain, at * length);
    split.set(whole.subarray(at * length, at * length + half), 2 * at * half);
    split.set(whole.subarray((at + 1) * length - half, (at + 1) * length), (2 * at + 1) * half);
  });
  const ranks = split.slice();
  const inHalves = toMidRanks(ranks);
  // The middle draws of an odd length count toward the quantiles, though in neither half.
  const sorted = length % 2 === 0 || whole.includes(Number.NaN) ? inHalves : whole.sort();
  const range = sorted[sorted.length - 1] - sorted[0];
  if (half < 2 || sorted.length < whole.length || !(range > 0 && range < Infinity)) {
    return { rhat: null, bulkEss: null, tailEss: null };
  }
  const [median, ...bounds] = [0.5, 0.05, 0.95].map((p) => quantile(sorted, p));
  const [bulk, folded] = [ranks, foldRanks(ranks, inHalves, median)].map(normalScores);
  const tails = bounds.map((bound) => geyerEss(atMost(split, bound), halves));
  return {
    rhat: jsonNumber(Math.max(rhatOf(bulk, halves), rhatOf(folded, halves))),
    bulkEss: jsonNumber(geyerEss(bulk, halves)),
    tailEss: jsonNumber(Math.min(...tails)),
  };
}

function atMost(values: Float64Array, bound: number): Float64Array {
  const indicators = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) indicators[at] = +(values[at] <= bound);
  return indicators;
}

/** Interpolated, as R's default is. */
function quantile(sorted: Float64Array, p: number): number {
  const place = (sorted.length - 1) * p;
  const [low, high, share] = [sorted[Math.floor(place)], sorted[Math.ceil(place)], place % 1];
  return low === high ? low : (1 - share) * low + share * high;
}

/** Scores by twice the rank, for the latest number of draws. All series of a run share them. */
let scores = new Float64Array(0);

/** Blom's normal scores. Ranks that mirror each other have opposite ones. */
function normalScores(ranks: Float64Array): Float64Array {
  const { length } = ranks;
  if (scores.length !== 2 * length + 1) scores = new Float64Array(2 * length + 1);
  const scored = new Float64Array(length);
  for (let at = 0; at < length; at++) {
    const place = (2 * ranks[at]) | 0;
    scores[place] ||=
      -scores[2 * length + 2 - place] || normalQuantile((ranks[at] - 3 / 8) / (length + 1 / 4));
    scored[at] = scores[place];
  }
  return scored;
}

function rhatOf(draws: Float64Array, chains: number): number {
  const length = draws.length / chains;
  const { centred, between } = centre(draws, chains);
  const biased = autocovariance(centred, length)(0);
  // Rounding leaves a trace of variance in a constant.
  if (draws.every((value) => value === draws[0])) return Number.NaN;
  return Math.sqrt(((biased + between) / biased) * ((length - 1) / length));
}
