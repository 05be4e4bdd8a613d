import fc from "fast-check";
import { createMonitor, estimate, stoppingRule } from "fcs-monitor";
import { from } from "rxjs";
import { expect, test } from "vitest";
import {
  ar,
  average,
  collect,
  noise,
  range,
  run,
  tracesOf,
  varianceOf,
} from "../../monitor/test/support.ts";

const near = (value) => (Number.isFinite(value) ? expect.closeTo(value, 8) : null);

test("streaming equals batch over the reported spans, at every prefix", () => {
  const rules = fc.record(
    {
      burnIn: fc.integer({ min: 0, max: 70 }),
      window: fc.integer({ min: 90, max: 150 }),
      windowLength: fc.integer({ min: 1, max: 30 }),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(fc.nat(), rules, fc.constantFrom(0, 0.3), (seed, rule, gaps) => {
    const make = (random) => (t) =>
      random.uniform() < gaps ? null : random.normal() + 9 * Math.exp(-t / 6);
    const events = tracesOf(make, { chains: 3, iterations: 280, seed });
    const monitor = createMonitor({ chains: 3, rule: stoppingRule(rule), keepGoing: true });
    const within = ({ from, to }, chain) =>
      events
        .slice(3 * from - 3, 3 * to)
        .filter((e) => e.values.x !== null && (chain ?? e.chain) === e.chain)
        .map((e) => e.values.x);
    monitor.decisions$.subscribe();
    for (const event of events) {
      monitor.push(event);
      const { retained, estimates, burnIn } = monitor.decision ?? {};
      if (event.chain < 2 || !retained) continue;
      if (!rule.window) expect(retained.from).toBe((rule.burnIn ?? burnIn) + 1);
      const values = within(retained);
      expect(estimates.x).toMatchObject({
        count: values.length,
        mean: near(average(values)),
        sd: near(values.length > 1 ? Math.sqrt(varianceOf(values)) : null),
      });
      const [{ chains, windows }] = monitor.series();
      expect(chains[1].windowMeans).toEqual(
        windows.map((window) => near(average(within(window, 1)))),
      );
    }
  });
  fc.assert(property, { seed: 4, numRuns: 15 });
});

test("a wild value that has left the window leaves no trace in it", () => {
  const events = [3e9, 1, 2, 3, 4].map((x, at) => ({ chain: 0, iteration: at + 1, values: { x } }));
  expect(run(events, { rule: { window: 4 } }).last.estimates.x.sd ** 2).toBeCloseTo(1.6667, 4);
});

test("a trace that alternates has neither an MCSE of 0 nor an infinite ESS", () => {
  const { last } = run(tracesOf(() => (t) => 1 + 2 * (t % 2), { chains: 1, iterations: 16 }));
  expect(last.estimates.x.mcse).toBeGreaterThan(0.2);
  expect(last.estimates.x.ess).toBeLessThanOrEqual(16);
});

test("the autocorrelation time of AR(0.6) is near 4", () => {
  const times = range(21).map((seed) => {
    const events = tracesOf((random) => ar(random, 0.6), { iterations: 600, seed });
    return run(events, { keepGoing: true }).last.estimates.x.autocorrelationTime;
  });
  const median = times.sort((a, b) => a - b)[10];
  expect(median).toBeGreaterThan(3.8);
  expect(median).toBeLessThan(5.6);
});

test("memory is bounded, and a run that was emitted never changes", () => {
  const runs = collect(
    from(tracesOf(noise, { chains: 2, iterations: 5000 })).pipe(estimate({ chains: 2 })),
  );
  expect(Math.max(...runs.map((run) => run.traces(0).blocks.length))).toBe(64);
  expect(runs.map((run) => run.traces(0).iterations)).toEqual(range(5000, 1));
  // Blocks that have been merged are let go at once.
  const holdsOld = ({ histories: { filled, whole } }) =>
    filled.some((block) => !whole.blocks.includes(block));
  expect(runs.some(holdsOld)).toBe(false);
});

test("a series' MCSE and ESS depend on that series alone", () => {
  const alone = tracesOf((random) => ar(random, 0.7), { iterations: 150 });
  const beside = (other) =>
    alone.map((event, at) => ({
      ...event,
      values: {
        ...event.values,
        ...Object.fromEntries(range(60).map((k) => [`s${k}`, other(at, k)])),
      },
    }));
  const estimatesOf = (events, rule) => run(events, { keepGoing: true, rule }).last.estimates.x;
  expect(estimatesOf(beside((_, k) => k))).toEqual(estimatesOf(alone));
  expect(
    estimatesOf(
      beside((at, k) => Math.sin(at * at + k)),
      { burnIn: 0 },
    ),
  ).toEqual(estimatesOf(alone, { burnIn: 0 }));
});

test.each([
  [15, 5],
  [16, 8],
  [9, 8],
])("windows of %d iterations are exact, even %d of them", (windowLength, windowCount) => {
  const { monitor } = run(tracesOf(noise, { iterations: 203 }), {
    keepGoing: true,
    rule: { windowLength, windowCount },
  });
  const lengths = monitor.series()[0].windows.map(({ from, to }) => to - from + 1);
  expect(lengths).toEqual(range(windowCount).map(() => windowLength));
});

test("iterations that count up by a step give the same estimates, in their own numbers", () => {
  const events = tracesOf((random) => (t) => random.normal() + 9 * Math.exp(-t / 3));
  const plain = run(events).last;
  const thinned = events.map((event) => ({ ...event, iteration: 10 * event.iteration }));
  const { last, decisions } = run(thinned, { step: 10, rule: { maxIterations: 10_000 } });
  expect(last).toMatchObject({
    iteration: 10 * plain.iteration,
    burnIn: 10 * plain.burnIn,
    retained: { from: 10 * plain.retained.from },
    estimates: plain.estimates,
  });
  expect(decisions[2].message).toMatch(/30 retained iterations.*at least 390/);
  expect(() => run(thinned, { step: 5 })).toThrow(/expected iteration 15/);
});

test.each([1e-200, 1e200])("a series on the scale of %d is refused, and not misjudged", (scale) => {
  expect(() => run(tracesOf((random) => () => scale * random.normal()))).toThrow(
    /"x".*to square; rescale/,
  );
});
