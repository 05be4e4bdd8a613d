// Runs in a process of its own, and prints its costs at each of the given iterations.
import { seriesRun } from "./series-run.ts";

export interface Usage {
  /** In ms: the median and the mean of the 100 decisions around the iteration. */
  decision: number;
  mean: number;
  /** In MB: what is still held after a collection, and the most that the process has taken. */
  held: number;
  peak: number;
}

/** `watched` is the number of decisions before those that are timed. The engine compiles during them. */
const [series, chains, watched, ...iterations] = process.argv.slice(2).map(Number);
const run = seriesRun(series, chains);
const usages = iterations.map((iteration): Usage => {
  run.runTo(iteration - 50 - watched);
  const costs = run
    .decisionCosts(watched + 100)
    .slice(watched)
    .sort((a, b) => a - b);
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    decision: costs[50],
    mean: costs.reduce((sum, cost) => sum + cost) / costs.length,
    held: (heapUsed + arrayBuffers) / 1e6,
    peak: process.resourceUsage().maxRSS / 1e3,
  };
});
console.log(JSON.stringify(usages));
