import type { MonitorOptions } from "fcs-monitor";
import { from } from "rxjs";
import { command } from "./commands.ts";
import { endless, library, once, pusher, reports, table, time } from "./harness.ts";
import { seriesRun } from "./series-run.ts";

const draws = (length: number): Float64Array => new Float64Array(length).map(Math.random);

/** The set-up, with the first event, and each later event, on a table that is 10% missing. */
function onTable(
  variables: number,
  rows: number,
  options: Partial<MonitorOptions> = {},
  related = false,
): number[] {
  const names = Array.from({ length: variables }, (_, at) => `v${at}`);
  // Related variables correlate at 0.8, so each has a partner and is searched for a dependency.
  const common = draws(rows).map((x) => (related ? 2 * x : 0));
  const column = (): Float64Array =>
    common.map((x) => (Math.random() < 0.1 ? Number.NaN : x + Math.random()));
  const data = Object.fromEntries(names.map((name) => [name, column()]));
  data.group = draws(rows).map(Math.round);
  const sets = [1, 2, 3].map(() =>
    Object.fromEntries(names.map((name) => [name, draws(data[name].filter(Number.isNaN).length)])),
  );
  let push = (): void => {};
  const setUp = once(() => {
    push = pusher(
      library.createMonitor({ chains: 5, data, ...endless, ...options }),
      5,
      (count) => ({ imputed: sets[count % 3] }),
    );
    push();
  });
  // The first events of each chain do more, and would be all that a large table has time for.
  for (let event = 0; event < 15; event++) push();
  return [setUp, time(push, 1000)];
}

const plugins: Partial<MonitorOptions> = {
  variables: {
    v0: {
      summaries: {
        iqr: (cells) => cells.quantile(0.75) - cells.quantile(0.25),
        logMean: ({ values, count }) =>
          values.reduce((sum, cell) => sum + Math.log(cell), 0) / count,
      },
    },
  },
  estimands: {
    fit: library.regression("v0", ["v1", "v2"]),
    sum: (table) => table.column("v1").reduce((a, b) => a + b),
  },
};

const contextual: Partial<MonitorOptions> = {
  variables: {
    v0: {
      summaries: {
        step: (cells, { previous }) => previous && cells.mean - previous.mean,
        subgroup: (cells) => cells.where("group", 1).mean,
      },
    },
  },
};

/** An event that brings the whole table, in each of its forms. */
function completed(variables: number, length: number): number[] {
  const entries = Array.from({ length: variables }, (_, at) => [`v${at}`, draws(length)] as const);
  const data = Object.fromEntries(
    entries.map(([name, cells]) => [name, cells.map((x) => (x < 0.1 ? Number.NaN : x))]),
  );
  const rows = Array.from({ length }, (_, row) =>
    Object.fromEntries(entries.map(([name, cells]) => [name, cells[row]])),
  );
  return [Object.fromEntries(entries), rows].map((completed) => {
    const monitor = library.createMonitor({ chains: 1, data, ...endless });
    let iteration = 0;
    return time(() => monitor.push({ chain: 1, iteration: ++iteration, completed }));
  });
}

function watch(cells: number, events: number): number[] {
  const lines = Array.from({ length: events }, (_, at) => ({
    chain: at % 5,
    iteration: Math.floor(at / 5),
    imputed: { x: [...draws(cells)] },
  }));
  const input = [{ options: { chains: 5, keepGoing: true } }, ...lines]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
  return [1000 * command(["watch", "--quiet"], input).seconds];
}

/** A whole run through the operators, with every decision. */
function operators(series: number, iterations: number): number[] {
  const names = Array.from({ length: series }, (_, at) => `s${at}`);
  const events = Array.from({ length: 5 * iterations }, (_, at) => ({
    chain: at % 5,
    iteration: Math.floor(at / 5),
    values: Object.fromEntries(names.map((name) => [name, Math.random()])),
  }));
  const { summarize, estimate, decide } = library;
  const decisions$ = from(events).pipe(
    summarize(),
    estimate({ chains: 5 }),
    decide(endless.rule, { keepGoing: true }),
  );
  return [time(() => decisions$.subscribe())];
}

function report(series: number, chains: number, iterations: number): number[] {
  const { monitor, runTo } = seriesRun(series, chains);
  const { html } = reports.createReport(monitor);
  runTo(iterations);
  return [time(html)];
}

export function scaling(): void {
  const row = table("Ten times the size, in ms", "Work", "Usual", "Ten times", "Ratio");
  const compare = (labels: string[], measure: (scale: number) => number[]): void => {
    const [usual, large] = [measure(1), measure(10)];
    labels.forEach((label, at) => {
      if (label) row(label, usual[at], large[at], large[at] / usual[at]);
    });
  };
  const both = (what: string): string[] => [`${what}: set-up`, `${what}: an event`];
  compare(both("Default plan, 100 variables × 100,000 rows, more rows"), (scale) =>
    onTable(100, 1e5 * scale),
  );
  compare(both("The same, more variables"), (scale) => onTable(100 * scale, 1e5));
  compare(both("The same, related"), (scale) => onTable(100 * scale, 1e5, {}, true));
  compare(["", "A subgroup and the previous cells, 100,000 rows: an event"], (scale) =>
    onTable(3, 1e5 * scale, contextual),
  );
  compare(["completed, 10 variables × 10,000 rows: as columns", "The same, as rows"], (scale) =>
    completed(10, 1e4 * scale),
  );
  compare(["", "Four plugins on 100,000 rows: an event"], (scale) =>
    onTable(3, 1e5 * scale, plugins),
  );
  compare(["", "Pooled, 10 variables × 10,000 rows: an event"], (scale) =>
    onTable(10, 1e4 * scale, { pooled: true }),
  );
  compare(["Operators, 50 series × 5 chains × 100 iterations, more series"], (scale) =>
    operators(50 * scale, 100),
  );
  compare(["The same, more iterations"], (scale) => operators(50, 100 * scale));
  compare(["watch, 1,000 events of 1,000 cells, more cells"], (scale) => watch(1000 * scale, 1000));
  compare(["The same, more events"], (scale) => watch(1000, 1000 * scale));
  compare(["Report, 50 series × 5 chains × 1,000 iterations, more series"], (scale) =>
    report(50 * scale, 5, 1000),
  );
  compare(["The same, more iterations"], (scale) => report(50, 5, 1000 * scale));
}
