import type { Moments } from "./moments.ts";

/** τ = 1 + 2 Σ ρ(k), from the autocorrelations at lags 1, 2, … */
export function autocorrelationTime(autocorrelations: readonly number[]): number {
  return 1 + 2 * autocorrelations.reduce((sum, correlation) => sum + correlation, 0);
}

/** The number of independent draws that `count` correlated ones are worth: count / τ. */
export function effectiveSampleSize(count: number, autocorrelationTime: number): number {
  return count / autocorrelationTime;
}

/** The Monte Carlo standard error of a mean: SD / √ESS. */
export function monteCarloError(sd: number, ess: number): number {
  return sd / Math.sqrt(ess);
}

/** The MCSE of the average of independent chains, from each chain's own: √(Σ v) / chains. */
export function pooledError(chainErrors: readonly number[]): number {
  return Math.sqrt(chainErrors.reduce((sum, error) => sum + error * error, 0)) / chainErrors.length;
}

/** Split R-hat (Gelman and others 2013), from the two halves of each chain. */
export function splitRhat(chains: readonly { halves: readonly Moments[] }[]): number {
  const origin = chains[0].halves[0].mean;
  const halves = 2 * chains.length;
  let length = 0;
  let within = 0;
  let sum = 0;
  let squares = 0;
  for (const chain of chains) {
    for (const { count, mean, sd } of chain.halves) {
      length += count / halves;
      within += (sd * sd) / halves;
      sum += mean - origin;
      squares += (mean - origin) ** 2;
    }
  }
  const between = (squares - (sum * sum) / halves) / (halves - 1);
  return Math.sqrt((length - 1) / length + between / within);
}
