import { linkSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_IN_ROW } from "../src/trace/csv-table.ts";
import {
  byChain,
  eachLine,
  european,
  expected,
  mice,
  result,
  run,
  shuffled,
  wide,
} from "./check-support.ts";
import { cellEvents, check, cli, file, jsonLines, valueEvents } from "./support.ts";

describe("one run gives the library's result", () => {
  const csv = wide(run);
  test.each(
    Object.entries({
      "iteration after iteration": csv,
      "chain after chain": wide(byChain),
      "in any order": wide(shuffled(run)),
      "from mice": mice(byChain),
      "from mice, with semicolons": european(mice(byChain)),
      "from mice, series after series": mice(byChain, (rows) => rows.sort()),
      "from posterior": eachLine(wide(byChain), (line, at) => {
        const [chain, iteration, ...values] = line.split(",");
        return at
          ? `"${at}",${values},${chain},${iteration},${at}`
          : `"",${values},.chain,.iteration,.draw`;
      }),
      "from Stata": wide(byChain, "m,iter,bmi_mean,chl_mean,hyp_mean").replace(
        /^(\w+),(\w+)/gm,
        "$2,$1",
      ),
      "from write.table": eachLine(csv.replaceAll(",", " "), (line, at) =>
        at ? `"${at}" ${line}` : line,
      ),
      "as a tidy table": mice(run).replace(/.*/, ",variable,iteration,chain,value"),
      "with a BOM and quoted headings": `\uFEFF${wide(run, '"Chain"," ITERATION",bmi,chl,hyp')}`,
      "with title and empty rows": `"A title,\nin two lines";;\n;;;;\n${european(csv)}\n;;;;\n`,
      "with tabs and CRLF": csv.replaceAll(",", "\t").replaceAll("\n", "\r\n"),
      "with mixed line ends": eachLine(mice(run), (line, at) => (at < 99 ? `${line}\r` : line)),
      "with padded cells and rows": eachLine(csv, (line) => `${line.replaceAll(",", ", ")},,`),
      "with remarks": eachLine(csv, (line, at) => `${line},${at ? "checked" : "Remarks"}`),
      "joined from two files": wide(byChain.slice(0, 150)) + wide(byChain.slice(150)),
      "joined from files with a BOM": [byChain.slice(0, 150), byChain.slice(150)]
        .map((part) => wide(part, '\uFEFF"m",iter,bmi_mean,chl_mean,hyp_mean'))
        .join(""),
      "as JSON Lines": jsonLines(run),
      "as JSON Lines with requests": jsonLines([{ get: "series" }, ...run, { get: "methods" }]),
      "as JSON Lines with options": jsonLines([{ options: { chains: 4 } }, "", ...byChain]),
    }),
  )("%s", async (_, content) => {
    const { status, json } = await check(content);
    expect(json).toMatchObject(result);
    expect(status).toBe(0);
  });

  test("with cells, and the rule of its options line but no budget", async () => {
    const events = cellEvents(40);
    const rule = { ess: 30, maxIterations: 5 };
    const { json } = await check(jsonLines([{ options: { rule } }, ...events]));
    expect(json).toMatchObject(expected(events, 3, rule));
  });

  test("from iteration 0, with a point for a missing value", async () => {
    const events = run.map((event, at) => ({
      ...event,
      iteration: event.iteration - 1,
      values: { ...event.values, hyp: at % 50 ? event.values.hyp : null },
    }));
    expect((await check(wide(events).replaceAll("NA", "."))).json).toMatchObject(expected(events));
  });

  test("when a series or a chain first shows far into a long file", async () => {
    const long = valueEvents(11_000, 3).map((event) => ({
      ...event,
      values: { ...event.values, hyp: event.iteration > 10_900 ? event.values.hyp : null },
    }));
    const { json } = await check(wide(long));
    expect(json.decision.estimates.hyp.count).toBe(300);
    const late = long.toSorted((a, b) => +(a.chain === 3) - +(b.chain === 3));
    const padded = wide(late).replaceAll("\n", `${" ".repeat(30)}\n`);
    expect((await check(padded)).json).toEqual(json);
  });
});

test("a series that is missing throughout is left out, with a note", async () => {
  const events = run.map((event) => ({ ...event, values: { age: null, ...event.values } }));
  for (const content of [wide(events), mice(run), jsonLines(events)]) {
    const { json, stderr } = await check(content);
    expect(json).toMatchObject(result);
    expect(stderr).toMatch(/Left out.*: age\./);
  }
});

test("a name is one series, however its accents are encoded", async () => {
  const { json } = await check("chain,iteration,name,value\n1,1,\u00e9,1\n1,2,e\u0301,3");
  expect(json.decision.estimates).toMatchObject({ "\u00e9": { mean: 2 } });
});

test("chains of unequal length are judged up to the shortest, with a note", async () => {
  const { json, stderr } = await check(wide(byChain.slice(0, -30)));
  expect(json).toMatchObject(expected(run.slice(0, 4 * 120)));
  expect(stderr).toMatch(/120.*150/);
});

test("a run that passed and then came apart has a first pass, and has not passed", async () => {
  const { status, json } = await check(wide([...run, ...valueEvents(250, 4, 9).slice(600)]));
  expect([status, json.firstPass]).toEqual([1, result.firstPass]);
});

test("the verdict is short, puts the answer first, and keeps names as text", async () => {
  const header = "chain,iteration,\x1b[2Jbmi,__proto__,<script>";
  const { status, stdout } = await cli(["check", file(wide(valueEvents(60, 4, 9), header))]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^NOT PASSED at iteration 60 \(4 chains, 3 series/);
  expect(stdout).toMatch(/^Series .*\n\\u001b\[2Jbmi /m);
  expect(stdout).toMatch(/^__proto__ +1[89]\d/m);
  expect(stdout).not.toContain("\x1b");
  expect(stdout.split("\n").length).toBeLessThan(25);
});

test("a config's rule applies to a table, and its chains and cells do not", async () => {
  const config = {
    chains: 9,
    variables: { x: { units: "m", plausible: [0, 1] } },
    rule: { ess: 1e6 },
  };
  const { status, json, stderr } = await check(wide(run), "--config", file(JSON.stringify(config)));
  expect([status, json]).toMatchObject([1, expected(run, 4, config.rule)]);
  expect(stderr).toMatch(/9 chains.*\nNot applied.*: variables.x.plausible\.\n/);
});

test("JSON Lines need all the chains of their options line, or else of the config", async () => {
  const five = { options: { chains: 5 } };
  expect((await check(jsonLines([five, ...run]), "--config", file("{}"))).status).toBe(2);
  expect((await check(jsonLines(run), "--config", file('{"chains":5}'))).status).toBe(2);
});

test.each([{ rules: {} }, { rule: { tolerances: { weight: { mcse: 1 } } } }])(
  "the mistake in %j is put down to the config",
  async (options) => {
    const config = file(JSON.stringify(options));
    for (const content of [wide(run), jsonLines(run)]) {
      const { status, stderr } = await check(content, "--config", config);
      expect([status, stderr]).toEqual([2, expect.stringContaining(`fcs-monitor: ${config}: `)]);
    }
  },
);

test.each([
  ["chain,iteration,name,value,drift\n1,1,x,1,\n1,2,x,2,7", 'Not read: "drift".\n'],
  ["chain,iteration,a,,b,\n1,1,1,,1,\n1,2,2,7,2,", "Not read: column 4.\n"],
])("a column that is not read is noted, also in the report: %j", async (content, note) => {
  const report = file();
  expect((await check(content, "--report", report)).stderr).toBe(note);
  expect(readFileSync(report, "utf8")).toContain(JSON.stringify([note.trim()]));
});

test("numbers are read exactly", async () => {
  const digits = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(..."0123456789"), minLength: 1, maxLength });
  const texts = fc
    .sample(fc.tuple(fc.constantFrom("", "-"), digits(9), digits(10)), { seed: 2, numRuns: 500 })
    .map(([sign, whole, fraction]) => `${sign}${whole}.${fraction}`);
  const { json } = await check(`chain,iteration,${texts.map((_, at) => `x${at}`)}\n1,1,${texts}`);
  const means = texts.map((_, at) => json.decision.estimates[`x${at}`].mean);
  expect(means).toEqual(texts.map((text) => Number(text) + 0));
});

test("a mark that could group thousands is not guessed", async () => {
  const csv = "chain;iteration;x\n1;1;1,250\n2;1;750\n";
  expect((await check(csv)).stderr).toMatch(/line 2, column 3.*"1,250".*--decimal/);
  expect((await check(csv, "--decimal", ",")).json.decision.estimates.x.mean).toBe(375.625);
  expect((await check(`${csv}3;1;0,5\n`)).status).toBe(1);
});

const H = "chain,iteration,x\n1,1,0.5\n";
const LONG = "Var1,Var2,Var3,Freq\nx,1,1,1\ny,1,1,2\n";
const EVENT = '{"chain":1,"iteration":1,"values":{"x":1}}\n';
test.each([
  ["a word", `${H}1,2,abc`, /line 3, column 3 \("x"\): "abc"/],
  ["a word below a title", `"two\nlines"\n\n${H}\n1,2,abc`, /line 7, column 3/],
  ["infinity", "chain,iteration,x,y\n1,1,Inf,1", /line 2, column 3.*"Inf".*diverged/],
  ["thousands separators", `${H}1,2,"1,234.5"`, /line 3, column 3.*as in -1234.5/],
  ["an overflow", `${H}1,2,1e999`, /line 3, column 3/],
  ["hexadecimal", `${H}1,2,0x10`, /line 3, column 3/],
  ["two decimal marks", `${H}1,2,"1,234"`, /line 3, column 3.*decimal mark/],
  ["an unquoted decimal comma", `${H}1,2,0,5`, /line 3, column 4.*no heading/],
  ["a short row", `${H}1,2`, /line 3, column 3.*ends/],
  ["an open quotation", `${H}1,2,"3\n1,3,4`, /line 3.*quotation/],
  ["a fractional iteration", `${H}1,2.5,1`, /line 3, column 2.*whole/],
  ["no chain", `${H},2,1`, /line 3, column 1.*chain/],
  ["a repeat", `${H}1,1,1`, /line 3, column 2.*repeated/],
  ["a repeated value", `${LONG}x,2,1,1\nx,2,1,1`, /line 5.*repeated/],
  ["a gap", `${H}1,2,1\n1,4,1`, /chain 1 has no row for iteration 3/],
  ["an uneven step", `${H}1,11,1\n1,31,1`, /iteration 21.*constant step/],
  ["no chain column", "iteration,x\n1,1", /no column "chain"/],
  ["numbers with units", "chain,iteration,x,y\n1,1,1,5 kg\n1,2,2,NA\n1,3,1,6 kg", /column 4/],
  ["a late start", `${H}2,2,1`, /chain 2 has no row for iteration 1/],
  ["an absent value", `${LONG}x,2,1,1`, /"y" in iteration 2/],
  ["a heading twice", "chain,iteration,x,x\n1,1,1,1", /line 1, column 4/],
  ["another header", "chain,iteration,a,b\n1,1,1,2\nchain,iteration,b,a", /line 3, column 3.*"b"/],
  ["a chain that never came", `{"options":{"chains":3}}\n${EVENT}`, /2 of the 3 .*only 1/],
  ["no header", "a,b\n1,2", /"chain" and "iteration"/],
  ["UTF-16", Buffer.from(`\uFEFF${H}`, "utf16le"), /UTF-8/],
  ["no rows", "chain,iteration,x\n", /no iterations/],
  ["no numbers", "chain,iteration,x\n1,1,NA", /no series/],
  ["nothing", "", /empty/],
  ["an endless row", `${H}1,2,"${"1".repeat(2 * MOST_IN_ROW)}`, /line 3.*limit/],
  ["too many chains", wide(valueEvents(1, 1001)), /line 1002.*limit/],
  ["bad JSON", `${EVENT}{"chain":1 "iteration":2}`, /line 2: not valid JSON at column 12/],
  ["a repeated event", EVENT + EVENT, /line 2.*repeated/],
])("%s is bad input", async (_, content, message) => {
  const { status, stdout, stderr } = await check(content);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});

test("wrong usage has status 2, and help has 0", async () => {
  const wrong = [
    [],
    ["check"],
    ["check", file()],
    ["check", "a", "--jsn"],
    ["watch", "--port", "x"],
  ];
  for (const args of wrong) expect((await cli(args)).status).toBe(2);
  expect(await cli(["check", "--help"])).toMatchObject({ status: 0, stdout: /--json/ });
});

test("the report is saved, but never over the trace or the config", async () => {
  const [trace, config, link, report] = [file(wide(run)), file("{}"), file(), file()];
  linkSync(trace, link);
  for (const target of [trace, link, config]) {
    const { status, stderr } = await cli(["check", trace, "--config", config, "--report", target]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("would overwrite")]);
  }
  expect(readFileSync(trace, "utf8")).toBe(wide(run));
  await cli(["check", trace, "--report", report]);
  expect(readFileSync(report, "utf8")).toContain('"chl"');
});

test("any damaged trace gives a result or a clear error", async () => {
  const short = valueEvents(3, 2);
  const samples = [wide(short), european(mice(short)), jsonLines([{ options: {} }, ...short])];
  const piece = fc.oneof(
    fc.constantFrom(...'\n\r",;.-e{}[]\0', "NA", "null", "__proto__"),
    fc.string(),
  );
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(12), piece), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, changes) => {
      const damaged = changes.reduce((text, [place, length, insert]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + insert + text.slice(at + length);
      }, sample);
      const { status, json, stderr } = await check(damaged);
      if (status !== 2) expect(json.decision.iteration).toBeTypeOf("number");
      else expect(stderr).toMatch(/^fcs-monitor: .*(line \d|chain|series|trace|options).*\n$/);
      expect(stderr).not.toMatch(/Cannot read prop|is not a function|not iterable/);
    }),
    { seed: 3, numRuns: 600 },
  );
});
