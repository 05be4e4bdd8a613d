import { batchMeansError, createMonitor, estimate, ofRanks, stoppingRule } from "fcs-monitor";
import { from } from "rxjs";
import { expect, test } from "vitest";
import { ar, average, collect, noise, range, tracesOf } from "../../monitor/test/support.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const skewedWithGaps = (random) => () =>
  random.uniform() < 0.2 ? null : Math.exp(random.normal());

test("batch means, skewness and trend equal a plain computation, while the last block grows", () => {
  const events = tracesOf(skewedWithGaps, { chains: 3, iterations: 300 });
  const valuesIn = (chain, { from }, { to }) =>
    range(to - from + 1, from)
      .map((iteration) => events[3 * iteration - 3 + chain].values.x)
      .filter((value) => value !== null);
  const gaps = [];
  const estimator = (traces) => {
    const { blocks, pooled } = traces;
    if (blocks.length < 18) return Number.NaN;
    const edge = (batch) => Math.round((batch * blocks.length) / 9);
    const batches = range(3)
      .flatMap((chain) =>
        range(9).map((batch) => valuesIn(chain, blocks[edge(batch)], blocks[edge(batch + 1) - 1])),
      )
      .filter(({ length }) => length > 0);
    const excesses = batches.map((batch) => sum(batch) - batch.length * pooled.mean);
    const squares = sum(excesses.map((excess, at) => excess ** 2 / batches[at].length));
    const skewness =
      sum(excesses.map((excess) => excess ** 3)) /
      ((squares * pooled.count) / batches.length) ** 1.5;
    const points = blocks.flatMap((block) =>
      valuesIn(1, block, block).map((value) => [(block.from + block.to) / 2, value]),
    );
    const middle = average(points.map(([time]) => time));
    const slope =
      sum(points.map(([time, value]) => (time - middle) * value)) /
      sum(points.map(([time]) => (time - middle) ** 2));
    gaps.push(
      traces.batches(9).replicated - squares / (batches.length - 1),
      traces.skewness(9) - skewness,
      traces.trend(1).change - slope * traces.iterations,
    );
    return 1;
  };
  from(events)
    .pipe(estimate({ chains: 3, burnIn: 0, estimator }))
    .subscribe((run) => run.estimates);
  expect(gaps.length).toBeGreaterThan(800);
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-10);
});

test.each([{}, { window: 100 }, { burnIn: 9, windowLength: 25 }])(
  "a decision does not depend on which earlier ones were asked for, under %o",
  (options) => {
    const events = tracesOf((random) => ar(random, 0.7), { chains: 3, iterations: 290 });
    const start = () => createMonitor({ chains: 3, rule: stoppingRule(options), keepGoing: true });
    const watched = start();
    watched.decisions$.subscribe();
    events.forEach((event, at) => {
      watched.push(event);
      if (event.chain < 2 || event.iteration % 29 !== 0) return;
      const unwatched = start();
      for (const earlier of events.slice(0, at + 1)) unwatched.push(earlier);
      expect(watched.decision).toEqual(unwatched.decision);
      expect(watched.series()).toEqual(unwatched.series());
    });
  },
);

test("an event that a gate refuses leaves nothing in the sums or the ranks", () => {
  const refuse = ({ mean }) => {
    if (mean > 1000) throw new Error("too large");
    return { pass: true, value: 0, limit: 1 };
  };
  const rule = stoppingRule({ gates: { refuse } });
  const [clean, troubled] = range(2).map(() => createMonitor({ chains: 3, rule, keepGoing: true }));
  troubled.decisions$.subscribe();
  for (const event of tracesOf(noise, { chains: 3, iterations: 140 })) {
    if (event.chain === 2)
      expect(() => troubled.push({ ...event, values: { x: 1e9 } })).toThrow("too large");
    for (const monitor of [clean, troubled]) monitor.push(event);
    if (event.chain === 2) expect(troubled.series()).toEqual(clean.series());
  }
});

test("a count of batches is rounded, and asking for it changes no other estimate", () => {
  const pairs = [];
  const estimator = (traces) => {
    pairs.push(
      [traces.skewness(2.6), traces.skewness(3)],
      [traces.batches(0.2), traces.batches(1)],
    );
    return batchMeansError(traces);
  };
  const [curious, plain] = [{ estimator }, {}].map(
    (options) =>
      collect(
        from(tracesOf(noise, { iterations: 90 })).pipe(estimate({ chains: 5, ...options })),
      ).at(-1).estimates,
  );
  expect(curious).toEqual(plain);
  expect(pairs.map(([rounded]) => rounded)).toEqual(pairs.map(([, whole]) => whole));
});

test("series beyond those whose sums are kept get their own estimates", () => {
  const chains = 500;
  const all = range(14).map((seed) => tracesOf(noise, { chains, iterations: 12, seed }));
  const estimatesOf = (places) => {
    const monitor = createMonitor({ chains, rule: stoppingRule({ burnIn: 0 }) });
    all[0].forEach((event, at) => {
      const values = places.map((place) => [`s${10 + place}`, all[place][at].values.x]);
      monitor.push({ ...event, values: Object.fromEntries(values) });
    });
    return monitor.decision.estimates;
  };
  expect(estimatesOf(range(14))).toMatchObject(estimatesOf([11, 12, 13]));
});

test("ofRanks works its answer out once, and again when the ranks change", () => {
  const answers = [];
  let calls = 0;
  const rankOfFirst = ofRanks(({ draws }) => {
    calls++;
    return draws[0];
  });
  const probe = (series, context) => {
    answers.push([rankOfFirst(series, context), series.ranks().draws[0]]);
    return { pass: false, value: 1, limit: 0 };
  };
  const monitor = createMonitor({ chains: 2, rule: stoppingRule({ gates: { probe } }) });
  monitor.decisions$.subscribe();
  for (const event of tracesOf(noise, { chains: 2, iterations: 200 })) monitor.push(event);
  expect(answers.map(([kept]) => kept)).toEqual(answers.map(([, fresh]) => fresh));
  expect(calls).toBeLessThan(answers.length / 3);
});
