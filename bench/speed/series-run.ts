import type { Monitor } from "fcs-monitor";
import { endless, library, once, pusher } from "./harness.ts";

export interface SeriesRun {
  monitor: Monitor;
  /** Runs on to this iteration. */
  runTo(iteration: number): void;
  /** The costs of this many more iterations, each with its events and its decision, in ms. */
  decisionCosts(iterations: number): number[];
}

/** A healthy run of supplied values. They are drawn beforehand, and reused in a random order. */
export function seriesRun(series: number, chains: number): SeriesRun {
  const monitor = library.createMonitor({ chains, ...endless });
  const draw = (): Record<string, number> =>
    Object.fromEntries(
      Array.from({ length: series }, (_, at) => [`s${at}`, Math.random() + Math.random()]),
    );
  const pool = Array.from({ length: Math.ceil(100_000 / series) }, draw);
  const push = pusher(monitor, chains, () => ({
    values: pool[Math.floor(Math.random() * pool.length)],
  }));
  let reached = 0;
  const runTo = (iteration: number): void => {
    for (; reached < iteration; reached++) for (let chain = 0; chain < chains; chain++) push();
  };
  const decisionCosts = (iterations: number): number[] => {
    const subscription = monitor.decisions$.subscribe();
    const costs = Array.from({ length: iterations }, () => once(() => runTo(reached + 1)));
    subscription.unsubscribe();
    return costs;
  };
  return { monitor, runTo, decisionCosts };
}
