import { maximum, quantile } from "fcs-monitor";
import { describe, expect, test } from "vitest";
import {
  eventsOf,
  noise,
  normals,
  randomStream,
  range,
  run,
  tracesOf,
} from "../../monitor/test/support.ts";

describe("warnings", () => {
  const warnings = (make, options, iterations = 120) => {
    const events = eventsOf((random) => (t) => ({ imputed: { x: make(t, random) } }), {
      iterations,
    });
    return run(events, { keepGoing: true, ...options }).last.warnings;
  };

  test("healthy cells have none", () => {
    expect(warnings((_, random) => normals(random, 50))).toEqual([]);
  });

  test("a quantile that one value carries", () => {
    const options = { variables: { x: { summaries: { p90: quantile(0.9), p50: quantile(0.5) } } } };
    expect(warnings((_, random) => normals(random, 5), options)).toMatchObject([
      { series: "x.p90", gate: "support", value: 1 },
    ]);
  });

  test("a variable with a single cell has one warning, and none of its SD", () => {
    expect(warnings((_, random) => normals(random, 1)).map(({ message }) => message)).toEqual([
      "x.mean rests on one cell (of 1)",
    ]);
  });

  test("repeated spikes", () => {
    const found = warnings(
      (_, random) => [...normals(random, 50), random.uniform() < 0.02 ? 40 : 0],
      { variables: { x: { summaries: { top: maximum() } } } },
    );
    expect(found).toContainEqual(expect.objectContaining({ series: "x.top", gate: "spikes" }));
  });

  test("a tail that moves while the centre is still", () => {
    const found = warnings((t, random) => normals(random, 50).map((x) => x * (1 + t / 100)));
    expect(found).toContainEqual(expect.objectContaining({ gate: "tail" }));
  });

  test("cells far outside the observed range", () => {
    const data = { x: [0, 1, ...range(30).map(() => null)] };
    expect(warnings((_, random) => normals(random, 30), { data })).toMatchObject([
      { gate: "range" },
    ]);
  });
});

describe("against the observed values", () => {
  const random = randomStream(4);
  const gaps = range(40).map(() => null);
  const seen = normals(random, 100).map((value) => 5 + value);
  const data = {
    x: [...gaps, ...seen],
    y: [...gaps, ...seen.map((value) => value + random.normal() / 5)],
  };
  const lastOf = (make, options) => {
    const events = eventsOf((random) => () => ({
      imputed: make(normals(random, 40), normals(random, 40)),
    }));
    return run(events, { data, ...options }).last;
  };
  const about = (cells, scale = 1, centre = 5) => cells.map((cell) => centre + scale * cell);

  test("cells like them have no warning", () => {
    expect(lastOf((a) => ({ x: about(a, 0.9), y: about(a, 0.9) })).warnings).toEqual([]);
  });

  test.each([
    [
      "correlation",
      (a, b) => ({ x: about(a), y: about(b) }),
      /0\.98 with y .* but -?0\.0\d in the imputed rows/,
    ],
    [
      "shrinkage",
      (a) => ({ x: about(a, 0.2), y: about(a, 0.2) }),
      /SD is only \d\d% of the observed/,
    ],
    ["sign", (a) => ({ x: about(a, 1, 2.5), y: about(a, 1, 2.5) }), /never negative/],
  ])("a difference in %s warns, and does not block", (_, make, message) => {
    expect(lastOf(make)).toMatchObject({
      status: "passed",
      warnings: [{ message: expect.stringMatching(message) }, {}],
    });
  });

  test("a derived variable is not told to predict its input", () => {
    const model = { y: { derivedFrom: ["x"] } };
    expect(lastOf((a, b) => ({ x: about(a, 0.9), y: about(b, 0.9) }), { model }).warnings).toEqual(
      [],
    );
  });
});

test("a variable has one line, however much there is to say", () => {
  const events = eventsOf((random) => () => ({ imputed: { x: normals(random, 2) } }));
  const { warnings } = run(events, { data: { x: [0.1, 0.2, 0.3, null, null] } }).last;
  expect(warnings).toMatchObject([
    { gate: "range", message: expect.stringMatching(/observed range.*; x\.\w+ rests on/) },
  ]);
});

test("cells that stay empty are named by a warning and by the pass, with their count and cause", () => {
  const events = eventsOf((random) => () => ({
    imputed: { x: [null, null, ...normals(random, 30)] },
  }));
  const model = {
    x: { cause: "a predictor is missing" },
    kg: { method: "", unfilled: 7, cause: "it is collinear" },
  };
  const { last } = run(events, { model, variables: { x: { unfilled: true } } });
  const lines = [
    "kg has 7 cells left unfilled, because it is collinear",
    "x has 2 cells left unfilled, because a predictor is missing",
  ];
  expect(last.warnings.map(({ message }) => message)).toEqual(lines);
  expect(last.message).toMatch(new RegExp(`^Passed.* But ${lines.join("; ")}\\.$`));
});

test("a warning of the user's does not block, and a built-in one can be removed", () => {
  const mine = ({ mean }) => ({ pass: mean > 1, value: mean, limit: 1, measure: "its mean is" });
  expect(run(tracesOf(noise), { rule: { warnings: { mine } } }).last).toMatchObject({
    status: "passed",
    warnings: [{ gate: "mine", message: expect.stringMatching(/^x: its mean is .*target 1/) }],
  });
  const events = eventsOf((random) => () => ({ imputed: { x: normals(random, 2) } }));
  expect(run(events, { rule: { warnings: { support: false } } }).last.warnings).toEqual([]);
});
