import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  createReadStream,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { cli, once, script, table } from "./harness.ts";

/** The wall time of the command, in seconds, and its peak memory in MB. */
export function command(options: string[], input?: string): { seconds: number; peak: number } {
  const probe = `data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))`;
  let peak = Number.NaN;
  const milliseconds = once(() => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", probe, cli, ...options], {
      input,
      stdio: ["pipe", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0 && status !== 1) throw new Error(stderr);
    peak = Number(stderr.trim().split("\n").at(-1)) / 1e3;
  });
  return { seconds: milliseconds / 1000, peak };
}

/** With `statistics`, each iteration has a row for each, as SPSS and SAS write it. */
function writeTrace(path: string, series: number, bytes: number, statistics?: string[]): void {
  const labels = statistics?.map((name) => `${name},`) ?? [""];
  const columns = Array.from({ length: series / labels.length }, (_, at) => `s${at}`);
  writeFileSync(path, `chain,iteration,${statistics ? "statistic," : ""}${columns}\n`);
  for (let iteration = 1; statSync(path).size < bytes; ) {
    let text = "";
    for (; text.length < 1e6; iteration++) {
      for (let chain = 1; chain <= 5; chain++) {
        for (const label of labels) {
          text += `${chain},${iteration},${label}${columns.map(() => (100 * Math.random()).toPrecision(7))}\n`;
        }
      }
    }
    appendFileSync(path, text);
  }
}

/** Seconds for papaparse to stream the file, and for `Number` to read its cells if `numbers`. */
async function parse(path: string, numbers: boolean): Promise<number> {
  const start = performance.now();
  let sum = 0;
  const chunk = ({ data }: { data: string[][] }): void => {
    if (numbers) for (const row of data) for (const cell of row) sum += Number(cell) || 0;
  };
  await new Promise((complete) => Papa.parse(createReadStream(path, "utf8"), { chunk, complete }));
  return sum >= 0 ? (performance.now() - start) / 1000 : Number.NaN;
}

export async function check(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "fcs-bench-"));
  const row = table(
    "check on a 100 MB trace of 5 chains, in s",
    "Series",
    "check",
    "Parsing to numbers",
    "Splitting to text",
    "Ratio to numbers",
    "Ratio to text",
    "Peak, MB",
  );
  try {
    for (const [series, layout] of [
      [3],
      [30],
      [100],
      [1000],
      [100, "mean and SD rows"],
      [100, "gzip"],
    ] as [number, string?][]) {
      const path = join(folder, "trace.csv");
      const zipped = layout === "gzip";
      writeTrace(path, series, 1e8, layout && !zipped ? ["Mean", "SD"] : undefined);
      if (zipped) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 1 }));
      let [seconds, numbers, text, peak] = [Infinity, Infinity, Infinity, 0];
      // Each side's best of three, in turns, so that neither runs only while the file is flushed.
      for (let turn = 0; turn < 3; turn++) {
        const run = command(["check", zipped ? `${path}.gz` : path]);
        seconds = Math.min(seconds, run.seconds);
        peak = Math.max(peak, run.peak);
        numbers = Math.min(numbers, await parse(path, true));
        text = Math.min(text, await parse(path, false));
      }
      row(
        layout ? `${series}, ${layout}` : series,
        seconds,
        numbers,
        text,
        seconds / numbers,
        seconds / text,
        peak,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function r(): void {
  const data = fileURLToPath(new URL("../../examples/data/pbc.csv", import.meta.url));
  const result = script<{ mice: number; client: number; iterations: number }>(
    "Rscript",
    "mice-overhead.R",
    data,
  );
  const row = table("The R client on the PBC data, in s", "Iterations", "mice", "Client", "Ratio");
  row(result?.iterations, result?.mice, result?.client, result && result.client / result.mice);
}
