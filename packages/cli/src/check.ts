import { basename } from "node:path";
import { errorAt, list } from "@fcs-monitor/core";
import type { Report } from "@fcs-monitor/report";
import { readConfig } from "./config.ts";
import { type Io, note, print } from "./io.ts";
import { checkOutputs } from "./paths.ts";
import { readTrace } from "./trace/read-trace.ts";
import type { Begin, ReadOptions } from "./trace/reader.ts";
import { OptionsError, SavedRun } from "./trace/saved-run.ts";
import { NO_STOP } from "./trace/settings.ts";
import { openSource } from "./trace/source.ts";
import { verdict } from "./verdict.ts";

export interface CheckFlags extends Pick<ReadOptions, "encoding" | "decimal"> {
  config?: string;
  json?: boolean;
  report?: string;
}

/** Judges the files as one run, prints the verdict, and returns the exit status. */
export async function check(paths: string[], flags: CheckFlags, io: Io): Promise<number> {
  for (const path of paths) {
    const trace = path === "-" ? io.stdin.fd : path;
    checkOutputs({ "--report": flags.report }, { "the trace": trace, "--config": flags.config });
  }
  const config = flags.config ? await readConfig(flags.config, flags.encoding, NO_STOP) : undefined;
  const sources = await Promise.all(paths.map((path) => openSource(path, io.stdin)));
  const names = sources.map(({ name }) => name);
  let saved!: SavedRun;
  let report: Report | undefined;
  const begin: Begin = async (outline) => {
    saved = new SavedRun(outline, config, Boolean(flags.report));
    const title = list(
      names.map((name) => basename(name)),
      3,
    );
    // Most runs never need the page's code.
    const pages = flags.report ? await import("@fcs-monitor/report") : undefined;
    report = pages?.createReport(saved.monitor, { title });
    return saved.push;
  };
  const read = await readTrace(sources, begin, { ...flags, variables: config?.variables }).catch(
    (error) => {
      const mistake = OptionsError.behind(error);
      throw mistake ? errorAt(flags.config ?? `the options in ${names[0]}`, mistake) : error;
    },
  );
  const { monitor, firstPass } = saved;
  const { decision } = monitor;
  if (!decision) throw new Error(`the trace ends while ${monitor.waiting.message}`);
  const notes = [...saved.notes, ...read];
  const longest = Math.max(...Object.values(monitor.lastIterations));
  if (longest > decision.iteration) {
    notes.push(
      `Judged up to ${decision.iteration}, where the shortest chain ends; the longest has ${longest}.`,
    );
  }
  for (const text of notes) note(io.stderr, text);
  monitor.close();
  if (flags.report) report?.save(flags.report, { notes });
  if (flags.json) {
    const figures = { results: monitor.results(), rankDiagnostics: monitor.rankDiagnostics() };
    const methods = monitor.methods() ?? null;
    await print(io, JSON.stringify({ firstPass, decision, ...figures, methods, notes }));
  } else await print(io, ...verdict(monitor, decision, firstPass));
  return decision.status === "passed" ? 0 : 1;
}
