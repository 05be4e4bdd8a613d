import type { Evidence } from "./evidence.ts";
import { limits } from "./limits.ts";
import { isRecord } from "./options.ts";
import { kindOf, quote } from "./text.ts";

export type Chain = number | string;
export type Level = number | string | boolean;

/** One cell of a table. `null`, `undefined` and NaN all mean that it is empty. */
export type Cell = Level | null | undefined;

/** Entries by name. An interface fits too, and its entries are then checked at run time. */
// biome-ignore lint/suspicious/noExplicitAny: the only index signature that an interface matches
export type Named<Entry> = Record<string, Entry> | Record<string, any>;

/** A table, as `{ column: array }` or as an array of row objects. Text is categorical. */
export type Data = Named<ArrayLike<Cell>> | readonly Named<Cell>[];

/** One term of an analysis of one completed table. */
export interface TermFit {
  /** `null` or `undefined` when this table gives none. */
  estimate: number | null | undefined;
  /** The square of its standard error. */
  variance: number | null | undefined;
  /** The complete-data degrees of freedom. Infinite by default. */
  df?: number | null;
}

/** The result of an analysis of one completed table, by term. */
export type Fit = Named<TermFit | null | undefined>;

/** What one chain produced in one iteration. */
export interface IterationEvent {
  chain: Chain;
  /** Counts up by one in each chain, from a first number that all chains share. */
  iteration: number;
  /** Each variable's imputed cells in row order. They are not changed, and may be reused. */
  imputed?: Named<ArrayLike<Cell>>;
  /** The whole table, in place of `imputed`. Its observed cells must equal those of `data`. */
  completed?: Data;
  /** Series that the caller has computed, with `null` or `undefined` for no value. */
  values?: Named<number | null>;
  /** Analyses that the caller has fitted. */
  analyses?: Named<Fit | null | undefined>;
  /** Written by `summarize`. */
  evidence?: Evidence;
}

/** An iteration event without its cells. It is plain JSON, and itself a valid event. */
export interface SummaryEvent {
  chain: Chain;
  iteration: number;
  values: Record<string, number | null>;
  evidence: Evidence;
}

/** An error about one event, which names its chain and iteration. */
export function eventError(event: IterationEvent, problem: string, cause?: unknown): Error {
  const message = `Chain ${quote(event.chain)}, iteration ${event.iteration}: ${problem}`;
  return new Error(message, cause === undefined ? undefined : { cause });
}

/** Throws unless `event` has the shape of an event. Cells are checked where they are read. */
export function checkEvent(event: IterationEvent): void {
  if (!isRecord(event as unknown)) throw new Error(`An event is an object, not ${quote(event)}`);
  const { chain, iteration, imputed, completed, values, analyses, evidence } = event;
  if (typeof chain === "string" ? chain.length > limits.nameLength : !Number.isFinite(chain)) {
    throw new Error(`An event's chain is a number or a short string, not ${quote(chain)}`);
  }
  if (!Number.isSafeInteger(iteration)) {
    throw new Error(`Chain ${quote(chain)}: iteration is a whole number, not ${quote(iteration)}`);
  }
  for (const key in event) if (!isField(key)) throw unknownField(event, key);
  checkField(event, "values", values);
  checkField(event, "imputed", imputed);
  checkField(event, "evidence", evidence);
  checkField(event, "analyses", analyses);
  if (!Array.isArray(completed)) checkField(event, "completed", completed);
  const raw = imputed ? "imputed" : completed ? "completed" : analyses && "analyses";
  if (!raw && !values) throw eventError(event, `the event has no "imputed" and no "values"`);
  if (raw && evidence) throw eventError(event, `a summary event cannot also have "${raw}"`);
  if (imputed && completed) throw eventError(event, `send "imputed" or "completed", not both`);
  for (const name in values) {
    const value = values[name];
    if (!Number.isFinite(value) && value !== null && value !== undefined) {
      const problem = `${quote(name)} is ${quote(value)}; send a finite number, or null if undefined`;
      throw eventError(event, problem);
    }
  }
}

function isField(key: string): boolean {
  switch (key) {
    case "chain":
    case "iteration":
    case "values":
    case "imputed":
    case "evidence":
    case "completed":
    case "analyses":
      return true;
    default:
      return false;
  }
}

function unknownField(event: IterationEvent, key: string): Error {
  const advice = `send "imputed", "completed", "values" or "analyses"`;
  return eventError(event, `unknown field ${quote(key)}; ${advice}`);
}

function checkField(event: IterationEvent, key: string, field: unknown): void {
  if (field === undefined || isRecord(field)) return;
  throw eventError(event, `${key} maps names to their contents, but is ${kindOf(field)}`);
}
