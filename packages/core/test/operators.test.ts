import { align, decide, defineRule, estimate, judge, stoppingRule, summarize } from "fcs-monitor";
import {
  asyncScheduler,
  concat,
  EMPTY,
  from,
  identity,
  lastValueFrom,
  map,
  observeOn,
  Subject,
  take,
  throwError,
  toArray,
} from "rxjs";
import { describe, expect, test } from "vitest";
import { collect, eventsOf, normals, run } from "../../monitor/test/support.ts";

const events = eventsOf((random) => () => ({ imputed: { x: normals(random, 9) } }), {
  iterations: 150,
});
const summaries = collect(from(events).pipe(summarize()));
const runs = collect(from(summaries).pipe(estimate({ chains: 5 })));

describe.each([
  ["summarize", summarize(), events],
  ["estimate", estimate({ chains: 5 }), summaries],
  ["align", align({ chains: 5 }), summaries],
  ["estimate of rounds", estimate(), collect(from(summaries).pipe(align({ chains: 5 })))],
  ["judge", judge(stoppingRule()), runs],
  ["decide", decide(stoppingRule()), runs],
])("%s", (_, operator, inputs) => {
  test("completes on an empty source", async () => {
    expect(await lastValueFrom(EMPTY.pipe(operator, toArray()))).toEqual([]);
  });

  test("passes on the source's error", () => {
    const failing = concat(
      from(inputs.slice(0, 10)),
      throwError(() => new Error("source")),
    );
    expect(() => collect(failing.pipe(operator))).toThrow("source");
  });

  test("gives each subscriber its own state", () => {
    const outputs = from(inputs).pipe(
      operator,
      map((output) => output.estimates ?? output.run?.estimates ?? output),
    );
    expect(collect(outputs)).toEqual(collect(outputs));
  });

  test("stops a synchronous source on early unsubscribe", () => {
    const iterator = inputs.values();
    expect(collect(from(iterator).pipe(operator, take(2)))).toHaveLength(2);
    expect([...iterator].length).toBeGreaterThanOrEqual(inputs.length - 11);
  });
});

test.each([{}, { burnIn: 7, window: 50 }])(
  "the operators decide as createMonitor does, under %j",
  async (options) => {
    for (const between of [identity, observeOn(asyncScheduler)]) {
      const decisions = from(events).pipe(
        summarize(),
        estimate({ chains: 5 }),
        between,
        decide(stoppingRule(options)),
        toArray(),
      );
      expect(await lastValueFrom(decisions)).toEqual(run(events, { rule: options }).decisions);
    }
  },
);

test("all five stages, one by one, decide as createMonitor does", () => {
  const rule = stoppingRule({ burnIn: 3 });
  const stages = from(events).pipe(
    summarize(),
    align({ chains: 5 }),
    estimate(),
    judge(rule),
    decide(rule),
  );
  expect(collect(stages)).toEqual(run(events, { rule: rule.options }).decisions);
});

test("decide goes by its own rule, whichever has judged the run", () => {
  const strict = stoppingRule({ ess: 500 });
  const own = defineRule(({ iteration }) => ({
    status: iteration < 9 ? "too-early" : "passed",
    message: "",
  }));
  const judged = from(runs).pipe(judge(stoppingRule()));
  for (const rule of [strict, own])
    expect(collect(judged.pipe(decide(rule)))).toEqual(collect(from(runs).pipe(decide(rule))));
});

test("estimate alone gives a decision's estimates, by any estimator", () => {
  const { decisions } = run(events);
  expect(runs.slice(0, decisions.length).map(({ estimates }) => estimates)).toEqual(
    decisions.map(({ estimates }) => estimates),
  );
  const estimator = ({ pooled }) => pooled.sd / 7;
  const last = collect(from(summaries).pipe(estimate({ chains: 5, estimator, burnIn: 20 }))).at(-1);
  expect([last.burnIn, last.estimates["x.mean"].ess]).toEqual([20, expect.closeTo(49, 9)]);
  expect(() => run(events, { rule: { estimator: () => "0.1" } })).toThrow(
    /estimator failed on series "x.mean"/,
  );
});

test("what estimate emits is its estimates as JSON", () => {
  const { iteration, burnIn, retained, estimates } = runs.at(-1);
  expect(JSON.parse(JSON.stringify(runs.at(-1)))).toEqual({
    iteration,
    burnIn,
    retained,
    estimates,
  });
});

test("decide lets go of its source at the stop, unless it keeps going", () => {
  for (const keepGoing of [false, true]) {
    const source = new Subject();
    const decisions = collect(source.pipe(decide(stoppingRule(), { keepGoing })));
    for (const run of runs) source.next(run);
    expect(source.observed).toBe(keepGoing);
    expect(decisions.length === runs.length).toBe(keepGoing);
  }
});

test("a source that ends without one of the chains says so", () => {
  expect(() => collect(from(summaries).pipe(estimate({ chains: 6 })))).toThrow(
    /1 chain of 6 that never reported/,
  );
});

test("estimate refuses cells, and summary events whose start was lost", () => {
  expect(() => collect(from(events).pipe(estimate({ chains: 5 })))).toThrow(/summarize/);
  expect(() => collect(from(summaries.slice(5)).pipe(estimate({ chains: 5 })))).toThrow(
    /definitions/,
  );
});
