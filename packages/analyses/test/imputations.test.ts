import fc from "fast-check";
import { createMonitor, defineRule, stoppingRule } from "fcs-monitor";
import { expect, test } from "vitest";
import { ar, average, eventsOf, range, run } from "../../monitor/test/support.ts";
import { Keeper } from "../src/index.ts";

/** Twenty cells of x, each an autoregression of its own, with a start that fades. */
const cellsOf = (correlation, { start = 0, ...options } = {}) =>
  eventsOf(
    (random) => {
      const cells = range(20).map(() => ar(random, correlation));
      return (t) => ({ imputed: { x: cells.map((next) => next() + start * Math.exp(-t / 10)) } });
    },
    { iterations: 1000, ...options },
  );
const quick = cellsOf(0, { start: 3 });
const draws = (imputations) => imputations.map(({ chain, iteration }) => ({ chain, iteration }));
const iterationsOf = (imputations, wanted) =>
  imputations.filter(({ chain }) => chain === wanted).map(({ iteration }) => iteration);

test("the imputations are events of the retained run, the same number from each chain", () => {
  const { monitor, last } = run(quick, { imputations: 50 });
  const imputations = monitor.imputations();
  expect(last).toMatchObject({
    status: "passed",
    burnIn: expect.toSatisfy((burnIn) => burnIn > 10),
  });
  expect(imputations).toHaveLength(50);
  for (const imputation of imputations) {
    expect(imputation).toEqual(quick[5 * (imputation.iteration - 1) + imputation.chain]);
    expect(imputation.iteration).toBeGreaterThanOrEqual(last.retained.from);
  }
  for (const chain of range(5)) expect(new Set(iterationsOf(imputations, chain)).size).toBe(10);
  expect(monitor.imputationPlan().chosen).toEqual(draws(imputations));
});

test("wherever the retained run starts, the choice is full and even, from about twice as many", () => {
  const setting = fc.record({
    share: fc.integer({ min: 2, max: 40 }),
    length: fc.integer({ min: 1, max: 1500 }),
    part: fc.double({ min: 0, max: 0.5, noNaN: true }),
    kind: fc.constantFrom("automatic", "fixed", "window"),
    size: fc.integer({ min: 80, max: 1000 }),
  });
  const check = ({ share, length, part, kind, size }) => {
    const stale = (count) => ({ automatic: 0, fixed: size, window: count - size })[kind];
    const keeper = new Keeper({ imputations: share, chains: 1, step: 1, stale });
    for (const iteration of range(length, 1)) keeper.add({ chain: 0, iteration }, undefined);
    const start = kind === "fixed" ? size : Math.max(stale(length), Math.floor(part * length));
    fc.pre(length - start >= share);
    const { hold, chosen } = keeper.plan([0], { from: start + 1, to: length });
    expect(hold.length).toBeLessThanOrEqual(2 * share + 1);
    expect(chosen).toHaveLength(share);
    const iterations = iterationsOf(chosen, 0);
    const even = (length - start) / share;
    const gaps = iterations.map((iteration, at) => iteration - (iterations[at - 1] ?? start));
    expect(Math.min(...gaps.slice(1))).toBeGreaterThanOrEqual(even / 2);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(2 * even);
  };
  fc.assert(fc.property(setting, check), { seed: 1, numRuns: 600 });
});

test.each([
  [5, [1, 1, 1, 1, 1]],
  [2, [1, 1, 0, 0, 0]],
  [7, [2, 2, 1, 1, 1]],
])("%i imputations are shared as %j, ending in the last iteration", (count, shares) => {
  const { monitor, last } = run(quick, { imputations: count });
  const byChain = range(5).map((chain) => iterationsOf(monitor.imputations(), chain));
  expect(byChain.map(({ length }) => length)).toEqual(shares);
  expect(byChain[0].at(-1)).toBe(last.iteration);
});

test("slow chains run on until neighbouring imputations hardly correlate", () => {
  const slow = cellsOf(0.85);
  const rule = { ess: 30 };
  const { monitor, last, summaries, decisions } = run(slow, { imputations: 150, rule });
  expect(last.status).toBe("passed");
  expect(last.iteration).toBeGreaterThan(1.5 * run(slow, { rule }).last.iteration);
  const kept = monitor.imputations();
  const products = kept
    .slice(1)
    .flatMap(({ chain, imputed }, at) =>
      chain === kept[at].chain ? imputed.x.map((cell, row) => cell * kept[at].imputed.x[row]) : [],
    );
  expect(average(products)).toBeLessThan(0.15);
  expect(run(summaries, { rule }).decisions).toEqual(decisions);
});

test("a request that the budget cannot meet is refused, or said to be unmet", () => {
  const rule = { maxIterations: 200 };
  expect(() => run(quick, { imputations: 1001, rule })).toThrow(/at least 201 .* budget of 200/);
  expect(() => run(quick, { imputations: 300, rule: { window: 40 } })).toThrow(/window of 40/);
  const { monitor, last } = run(cellsOf(0.7), { imputations: 500, rule });
  expect(last.status).toBe("out-of-budget");
  expect(last.message).toMatch(
    /500 imputations from 5 chains .* the budget of 200 cannot give them/,
  );
  expect(monitor.imputations()).toHaveLength(500);
});

test("the cells are copied on the way in and out, and reach no summary or decision", () => {
  const monitor = createMonitor({ chains: 5, imputations: 10, variables: { note: false } });
  const published = [];
  for (const stream of [monitor.summaries$, monitor.decisions$])
    stream.subscribe((item) => published.push(item));
  const buffer = new Float64Array(20);
  for (const { imputed, ...draw } of quick) {
    buffer.set(imputed.x);
    monitor.push({ ...draw, imputed: { x: buffer, note: ["private"] } });
  }
  monitor.imputations()[0].imputed.x.fill(0);
  const [{ iteration, imputed }] = monitor.imputations();
  expect(imputed).toEqual({ x: quick[5 * (iteration - 1)].imputed.x, note: ["private"] });
  expect(JSON.stringify(published)).not.toMatch(/private/);
});

test("chains that ran far ahead still give their share, none from the burn-in", () => {
  const { monitor, last } = run(
    quick.toSorted((a, b) => a.chain - b.chain),
    { imputations: 50 },
  );
  const imputations = monitor.imputations();
  for (const chain of range(5)) expect(iterationsOf(imputations, chain)).toHaveLength(10);
  expect(Math.min(...imputations.map(({ iteration }) => iteration))).toBeGreaterThan(last.burnIn);
  expect(monitor.imputationPlan().hold.length).toBeLessThanOrEqual(105);
});

test("iterations that count in tens from zero are chosen alike", () => {
  const thinned = quick.map((event) => ({ ...event, iteration: 10 * (event.iteration - 1) }));
  const chosen = (events, options) =>
    iterationsOf(run(events, { imputations: 30, ...options }).monitor.imputations(), 0);
  expect(chosen(thinned, { step: 10, rule: { burnIn: 500, maxIterations: 10_000 } })).toEqual(
    chosen(quick, { rule: { burnIn: 50 } }).map((iteration) => 10 * (iteration - 1)),
  );
});

test("a program that stores what the plan holds has the same imputations, with no cells in the monitor", () => {
  const monitor = createMonitor({ chains: 5, imputations: 23, keepCells: false });
  const key = ({ chain, iteration }) => `${chain} ${iteration}`;
  let store = new Map();
  for (const event of quick) {
    if (monitor.done) break;
    monitor.push(event);
    store.set(key(event), event);
    store = new Map(monitor.imputationPlan().hold.map((draw) => [key(draw), store.get(key(draw))]));
  }
  expect(monitor.imputationPlan().chosen.map((draw) => store.get(key(draw)))).toEqual(
    run(quick, { imputations: 23 }).monitor.imputations(),
  );
  expect(() => monitor.imputations()).toThrow(/keepCells/);
});

test("after a resume, lost imputations are an error until the run has made them up", () => {
  const whole = run(quick, { imputations: 50 });
  const cut = whole.summaries.length - 20;
  const events = [...whole.summaries.slice(0, cut), ...quick.slice(cut)];
  const { monitor, decisions } = run(events, { imputations: 50 });
  expect(decisions).toEqual(whole.decisions);
  expect(monitor.imputationPlan()).toEqual(whole.monitor.imputationPlan());
  expect(() => monitor.imputations()).toThrow(/^Only \d+ of the 50 imputations are in memory/);
  const few = monitor.imputations({ allowFewer: true });
  expect(few.length).toBeGreaterThanOrEqual(5);
  for (const one of few) expect(one).toEqual(quick[5 * (one.iteration - 1) + one.chain]);
  const longer = run(events.slice(0, 2 * whole.summaries.length), {
    imputations: 50,
    keepGoing: true,
  });
  expect(longer.monitor.imputations()).toHaveLength(50);
});

test("a rule of one's own keeps imputations too", () => {
  const rule = defineRule(({ round }) => ({
    status: round.count < 200 ? "too-early" : "passed",
    message: "",
  }));
  const monitor = createMonitor({ chains: 5, imputations: 20, rule });
  expect(monitor.imputations()).toEqual([]);
  quick.forEach(monitor.push);
  expect(monitor.imputations()).toHaveLength(20);
});

test("too many imputations or cells are refused at once, and so is asking for what was not kept", () => {
  const rule = stoppingRule({ maxIterations: null });
  expect(() => createMonitor({ chains: 5, imputations: 10_001, rule })).toThrow(/10000/);
  const x = new Float64Array(20_000).fill(Number.NaN, 10);
  const large = { chains: 5, imputations: 4000, rule };
  expect(() => createMonitor({ ...large, data: { x } })).toThrow(
    /over the limit of 100000000 cells/,
  );
  expect(() => createMonitor({ ...large, data: { x }, keepCells: false })).not.toThrow();
  const monitor = createMonitor(large);
  const event = { chain: 0, iteration: 1, imputed: { x: range(20_000) } };
  expect(() => monitor.push(event)).toThrow(/over the limit of 100000000 cells/);
  expect(monitor.chains).toEqual([]);
  expect(() => createMonitor({ chains: 5 }).imputations()).toThrow(/option imputations/);
});

test("imputations must fit the window as stated, though it is no multiple of the step", () => {
  const rule = stoppingRule({ window: 495 });
  const asking = (imputations) => () => createMonitor({ chains: 2, step: 10, imputations, rule });
  expect(asking(98)).not.toThrow();
  expect(asking(100)).toThrow(/at least 500 iterations.*the window of 495/);
});
