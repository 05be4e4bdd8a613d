import fc from "fast-check";
import {
  checkSummary,
  createMonitor,
  exceedance,
  maximum,
  mean,
  meanOfLargest,
  meanOfSmallest,
  minimum,
  nearestRank,
  proportions,
  quantile,
  standardDeviation,
  tailMean,
  variance,
} from "fcs-monitor";
import { describe, expect, test } from "vitest";
import {
  apply,
  average,
  collect,
  randomStream,
  range,
  summaryOf,
  varianceOf,
} from "../../monitor/test/support.ts";

describe("quantile", () => {
  test("ranks are exact where doubles round up", () => {
    expect(apply(quantile(0.28), range(25, 1))).toBe(7);
    expect(apply(quantile(0.07), range(100, 1))).toBe(7);
    expect(apply(quantile(1 - 0.95), range(20, 1))).toBe(1);
  });

  test("ranks equal integer arithmetic for every p of three decimals", () => {
    for (const count of [1, 7, 25, 100, 1000, 123_000]) {
      const thousandths = range(1000, 1);
      expect(thousandths.map((k) => nearestRank(count, k / 1000))).toEqual(
        thousandths.map((k) => Math.floor((count * k + 999) / 1000)),
      );
    }
  });

  test("compares as numbers, and leaves the caller's array alone", () => {
    const cells = [9, 80, 100, 7, 11];
    expect([apply(quantile(0.5), cells), apply(meanOfLargest(2), cells)]).toEqual([11, 90]);
    expect(cells).toEqual([9, 80, 100, 7, 11]);
  });

  test("selection equals sorting", () => {
    const cell = fc.oneof(
      fc.double({ noNaN: true, min: -1e300, max: 1e300 }),
      fc.integer({ min: -3, max: 3 }),
    );
    const everyRank = (cells) =>
      Object.fromEntries(range(cells.count, 1).map((rank) => [rank, cells.orderStatistic(rank)]));
    const property = fc.property(
      fc.array(cell, { minLength: 1, maxLength: 300, size: "max" }),
      (cells) => {
        const { values } = summaryOf(cells, { rank: everyRank });
        expect(Object.values(values)).toEqual(cells.map((cell) => cell + 0).sort((a, b) => a - b));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const random = randomStream(2);
  test.each([
    ["sorted", (at) => at],
    ["reversed", (at) => -at],
    ["equal", () => 4],
    ["two-valued", () => +(random.uniform() < 0.3)],
    ["Cauchy", () => random.normal() / random.normal()],
    ["spread over 200 magnitudes", () => 10 ** (200 * random.uniform() - 100)],
  ])("is right on 2,000,000 %s cells", (_, cell) => {
    const cells = new Float64Array(2e6).map((_, at) => cell(at));
    const { values } = summaryOf(cells, { a: quantile(0.1), b: quantile(0.5), c: quantile(0.999) });
    const sorted = cells.toSorted();
    expect(Object.values(values)).toEqual([199_999, 999_999, 1_997_999].map((at) => sorted[at]));
  });
});

test("variance keeps its digits under a large offset", () => {
  expect(
    apply(
      variance(),
      [4, 7, 13, 16].map((cell) => cell + 1.7e12),
    ),
  ).toBe(30);
});

test("the variance of one cell is undefined, with the reason", () => {
  const { values, evidence } = summaryOf([3], { v: variance(), sd: standardDeviation() });
  expect(values).toEqual({ "x.v": null, "x.sd": null });
  expect(evidence.reasons["x.v"]).toMatch(/two cells/);
});

test("a cell equal to the threshold is on neither side", () => {
  expect(apply(exceedance({ above: 2 }), [1, 2, 2, 3])).toBe(0.25);
  expect(apply(exceedance({ below: 2 }), [1, 2, 2, 3])).toBe(0.25);
});

test("with no cell beyond the threshold, exceedance is 0 and the tail mean undefined", () => {
  const { values, evidence } = summaryOf([1, 2], {
    e: exceedance({ above: 9 }),
    t: tailMean({ above: 9 }),
  });
  expect(values).toEqual({ "x.e": 0, "x.t": null });
  expect(evidence.reasons).toEqual({ "x.t": "no cell is above 9" });
});

test("proportions cover every level, and a stray value is refused", () => {
  const monitor = createMonitor({ chains: 1, variables: { x: { levels: ["a", "b", "c"] } } });
  const summaries = collect(monitor.summaries$);
  const push = (iteration, x) => monitor.push({ chain: 0, iteration, imputed: { x } });
  push(1, [..."acac"]);
  push(2, [..."bbbb"]);
  expect(() => push(3, ["a", 0.82, "b", "c"])).toThrow(
    /fractional number, not one of its 3 levels/,
  );
  expect(summaries.map(({ values }) => Object.values(values))).toEqual([
    [0.5, 0, 0.5],
    [0, 1, 0],
  ]);
});

test("proportions of the completed variable count the observed cells", () => {
  const options = { data: { x: [1, 1, 3, null] }, levels: [1, 2, 3], target: "completed" };
  expect(summaryOf([2], { p: proportions() }, options).values).toEqual({
    "x.p.1": 0.5,
    "x.p.2": 0.25,
    "x.p.3": 0.25,
  });
});

test("text categories have no mean", () => {
  expect(() => apply(mean(), ["a"], { levels: ["a", "b"] })).toThrow(/proportions/);
});

test.each(["imputed", "completed"])(
  "every summary of the %s cells equals a plain computation",
  (target) => {
    const cell = fc.integer({ min: -8, max: 8 });
    const property = fc.property(
      fc.array(fc.tuple(cell, fc.boolean()), { minLength: 1, maxLength: 60, size: "max" }),
      fc.integer({ min: 1, max: 100 }),
      cell,
      (rows, percent, threshold) => {
        rows[0][1] = true;
        const data = { x: rows.map(([value, missing]) => (missing ? null : value)) };
        const imputed = rows.filter(([, missing]) => missing).map(([value]) => value);
        const cells = target === "imputed" ? imputed : rows.map(([value]) => value);
        const sorted = cells.toSorted((a, b) => a - b);
        const [above, below] = [
          cells.filter((x) => x > threshold),
          cells.filter((x) => x < threshold),
        ];
        const three = cells.length >= 3;
        for (const [summary, expected] of [
          [mean(), average(cells)],
          [variance(), varianceOf(cells)],
          [minimum(), sorted[0]],
          [maximum(), sorted.at(-1)],
          [quantile(percent / 100), sorted[Math.floor((cells.length * percent + 99) / 100) - 1]],
          [exceedance({ above: threshold }), above.length / cells.length],
          [exceedance({ below: threshold }), below.length / cells.length],
          [tailMean({ above: threshold }), average(above)],
          [tailMean({ below: threshold }), average(below)],
          [meanOfLargest(3), three ? average(sorted.slice(-3)) : Number.NaN],
          [meanOfSmallest(3), three ? average(sorted.slice(0, 3)) : Number.NaN],
          [({ values }) => values.at(-1), cells.at(-1)],
        ]) {
          expect(apply(summary, imputed, { data, target })).toEqual(
            Number.isNaN(expected) ? null : expect.closeTo(expected, 10),
          );
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 100 });
  },
);

test("the built-ins pass the plugin check", () => {
  const tails = [{ above: 3 }, { below: 3 }].flatMap((side) => [exceedance(side), tailMean(side)]);
  const plain = [mean, variance, standardDeviation, minimum, maximum].map((make) => make());
  for (const summary of [...plain, ...tails, quantile(0.9), meanOfLargest(3), meanOfSmallest(3)]) {
    expect(() => checkSummary(summary)).not.toThrow();
  }
  expect(() => checkSummary(proportions(), { levels: ["a", "b"] })).not.toThrow();
});

test.each([
  () => quantile(0),
  () => quantile(90),
  () => quantile("0.5"),
  () => meanOfLargest(1.5),
  () => exceedance({}),
  () => exceedance({ above: 1, below: 0 }),
  () => tailMean({ over: 1 }),
  () => tailMean({ above: Number.NaN }),
])("a wrong option throws when the plugin is built: %s", (build) => {
  expect(build).toThrow();
});

test("tied cells, which are counted, give what a plain computation does", () => {
  const donor = fc.oneof(
    fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10),
    fc.double({ noNaN: true, min: -1e30, max: 1e30 }),
  );
  const sizes = fc.integer({ min: 1000, max: 9000 });
  const donors = fc.array(donor, { minLength: 1, maxLength: 150, size: "max" });
  const property = fc.property(donors, sizes, fc.nat(), (donors, size, seed) => {
    const random = randomStream(seed);
    const cells = range(size).map(() => donors[Math.floor(random.uniform() ** 3 * donors.length)]);
    const sorted = cells.toSorted((a, b) => a - b);
    const [threshold] = donors;
    const { values } = summaryOf(cells, {
      ranks: (c) =>
        Object.fromEntries([1, 2, 500, 999, size].map((at) => [at, c.orderStatistic(at)])),
      above: (c) => c.above(threshold).count,
      below: (c) => c.below(threshold).count,
      sum: (c) => c.below(threshold).sum,
      mean: mean(),
      variance: variance(),
    });
    for (const at of [1, 2, 500, 999, size])
      expect(values[`x.ranks.${at}`]).toBe(sorted[at - 1] + 0);
    const below = cells.filter((cell) => cell < threshold);
    expect(values["x.below"]).toBe(below.length);
    expect(values["x.above"]).toBe(cells.filter((cell) => cell > threshold).length);
    const scale = Math.max(1, ...donors.map(Math.abs));
    expect(values["x.sum"] / scale).toBeCloseTo((average(below) * below.length || 0) / scale, 6);
    expect(values["x.mean"] / scale).toBeCloseTo(average(cells) / scale, 9);
    expect(values["x.variance"] / scale ** 2).toBeCloseTo(varianceOf(cells) / scale ** 2, 9);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test("tied cells are counted afresh when the donors change, and are as many as before", () => {
  const summaries = { median: quantile(0.5), maximum: maximum() };
  const monitor = createMonitor({ chains: 1, variables: { x: { summaries } } });
  const seen = [];
  monitor.summaries$.subscribe(({ values }) => seen.push(Object.values(values)));
  [
    [1, 2, 3],
    [3, 3, 3, 2, 1],
    [1, 5, 4],
  ].forEach((donors, iteration) => {
    const x = range(1500).map((at) => donors[at % donors.length]);
    monitor.push({ chain: 1, iteration, imputed: { x } });
  });
  expect(seen).toEqual([
    [2, 3],
    [3, 3],
    [4, 5],
  ]);
});

test.each([Number.NaN, Infinity, null, "1"])("%s among tied cells is refused", (cell) => {
  const cells = range(5000).map((at) => (at === 4321 ? cell : at % 3));
  expect(() => apply(mean(), cells)).toThrow(/not a finite number/);
  expect(apply(mean(), cells.with(4321, 1))).toBe(4999 / 5000);
});
