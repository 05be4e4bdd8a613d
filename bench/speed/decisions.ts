import { script, table, time } from "./harness.ts";
import type { Usage } from "./memory.ts";
import { seriesRun } from "./series-run.ts";

function usage(series: number, chains: number, watched: number, iterations: number[]): Usage[] {
  const usages = script<Usage[]>(
    process.execPath,
    "dist/memory.js",
    ...[series, chains, watched, ...iterations].map(String),
  );
  if (!usages) throw new Error("The run in bench/speed/memory.ts failed");
  return usages;
}

export function decisions(): void {
  const arviz = script<{ decision: number; ranks: number }>("python3", "peers/diagnostics.py");
  const posterior = script<number>("Rscript", "peers/diagnostics.R");
  let row = table(
    "One decision on 100 series × 5 chains at iteration 1,000, in ms",
    "Subscribed from",
    "Median",
    "Mean",
    "ArviZ",
    "posterior",
    "× ArviZ",
  );
  for (const watched of [950, 0]) {
    // The best of five, as for ArviZ. One timing lasts a tenth of a second, which a busy moment can fill.
    const runs = Array.from({ length: 5 }, () => usage(100, 5, watched, [1000])[0]);
    const [{ decision, mean }] = runs.sort((a, b) => a.decision - b.decision);
    const ratio = arviz && arviz.decision / decision;
    row(`iteration ${951 - watched}`, decision, mean, arviz?.decision, posterior, ratio);
  }

  const run = seriesRun(100, 5);
  run.runTo(1000);
  const ranks = time(() => run.monitor.rankDiagnostics());
  table(
    "Rank-normalised R-hat, bulk ESS and tail ESS of that run, in ms",
    "fcs-monitor",
    "ArviZ",
    "× ArviZ",
  )(ranks, arviz?.ranks, arviz && arviz.ranks / ranks);

  row = table(
    "Long and large runs",
    "Series × chains",
    "Iteration",
    "Decision, ms",
    "Held, MB",
    "Peak, MB",
  );
  for (const [series, chains, ...iterations] of [
    [100, 5, 10_000, 100_000],
    [1000, 20, 1000, 10_000],
  ]) {
    usage(series, chains, 0, iterations).forEach(({ decision, held, peak }, at) => {
      row(`${series} × ${chains}`, iterations[at], decision, held, peak);
    });
  }
}
