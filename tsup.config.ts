import { defineConfig } from "tsup";

const library = { index: "packages/monitor/src/index.ts", report: "packages/report/src/index.ts" };

// A bundler keeps or drops a chunk whole, and an entry gets a chunk of its own. So with these, a
// bundle of one summary does not hold the monitor.
const parts = [
  ...["correlation", "extremes", "moments", "proportions", "quantile", "regression", "tails"].map(
    (name) => `summaries/src/catalogue/${name}`,
  ),
  "core/src/options",
  "core/src/text",
].map((path) => [`parts/${path.split("/").pop()}`, `packages/${path}.ts`]);

export default defineConfig({
  entry: { ...library, cli: "packages/cli/src/main.ts", ...Object.fromEntries(parts) },
  format: "esm",
  target: "node20",
  // All entries share one copy of the library, so a config's plugins meet the classes they expect.
  splitting: true,
  dts: { entry: library },
  clean: true,
});
