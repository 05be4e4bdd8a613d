// What R calls, through `js()` in clients/r/R/engine.R. Arguments and replies are JSON; numbers in
// bulk arrive in the global `bytes`, and leave through `takeBytes`.
import { type Decision, messageOf } from "@fcs-monitor/core";
import {
  isReplaceable,
  LAST_SNAPSHOT_PATH,
  liveDocument,
  NOT_REPLACEABLE,
  OPENING_BYTES,
  PULSE_HEADER,
  type Request,
  route,
} from "@fcs-monitor/report/portable";
import { historyNote, judgeHistory, type Stored } from "./history.ts";
import { MemoryLog } from "./memory-log.ts";
import { type Custom, MiceRun } from "./mice-run.ts";
import { ByteReader, type Setup } from "./setup.ts";

const host = globalThis as { bytes?: Uint8Array };
/** Several may be open, since a user's function can itself impute. */
const runs = new Map<number, MiceRun>();
let lastId = 0;

function add(run: MiceRun): number {
  runs.set(++lastId, run);
  return lastId;
}

const runOf = (id: number): MiceRun => runs.get(id) as MiceRun;

/** Hands over the bytes that are waiting, in either direction, and lets go of them. */
export function takeBytes(): Uint8Array {
  const { bytes = new Uint8Array() } = host;
  host.bytes = undefined;
  return bytes;
}

const functions = {
  /** The bytes are the data, and then the log. */
  open(setup: Setup, logged: { path: string } | null) {
    const numbers = new ByteReader(takeBytes());
    const data = numbers.take(setup.data);
    const run = new MiceRun(
      setup,
      data,
      logged ? new MemoryLog(logged.path, numbers.rest) : undefined,
    );
    return { id: add(run), ends: run.monitor.lastIterations };
  },
  openEmpty: (options: Setup["options"]) =>
    add(new MiceRun({ options, data: {}, cells: {}, paged: true })),
  /** The bytes are the data, each chain's last cells, and the stored means and variances. */
  openHistory(setup: Setup, stored: Stored) {
    const run = judgeHistory(setup, stored, new ByteReader(takeBytes()));
    return run && add(run);
  },
  historyNote: (id: number) => historyNote(runOf(id).monitor.decision as Decision),
  /** The bytes are each chain's cells. */
  push: (id: number, iteration: number, custom: Custom[] | null, asked: 0 | 1) =>
    runOf(id).push(iteration, new ByteReader(takeBytes()), custom, asked === 1),
  outcome: (id: number, iteration: number) => runOf(id).outcome(iteration),
  traces: (id: number, iterations: number) => runOf(id).traces.values(iterations),
  html: (id: number) => runOf(id).html(),
  snapshot: (id: number) => runOf(id).snapshot(),
  close: (id: number) => runOf(id).monitor.close(),
  release: (id: number) => runs.delete(id),
  openingBytes: () => OPENING_BYTES,
  checkReplaceable() {
    if (!isReplaceable(takeBytes())) throw new Error(NOT_REPLACEABLE);
  },
  /** Without `text`, the answer is the latest snapshot, or with `last` the one that ends the run. */
  route(request: Request) {
    const answer = route(request);
    if (answer.resource !== "snapshot") return { ...answer, text: answer.text ?? liveDocument() };
    // The header tells the page that this server can hold a request.
    const headers = { ...answer.headers, [PULSE_HEADER]: "" };
    return { ...answer, headers, last: request.url === LAST_SNAPSHOT_PATH };
  },
};

export function call(name: keyof typeof functions, args: never[]): string {
  try {
    const value = (functions[name] as (...args: never[]) => unknown)(...args);
    if (!(value instanceof Float64Array)) return JSON.stringify({ value });
    host.bytes = new Uint8Array(value.buffer);
    return JSON.stringify({ bytes: true });
  } catch (error) {
    return JSON.stringify({ error: messageOf(error) });
  }
}
