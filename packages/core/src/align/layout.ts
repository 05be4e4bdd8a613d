import * as z from "zod/mini";
import type { SummaryEvent } from "../events.ts";
import type { CellEvidence, Definition, Evidence } from "../evidence.ts";
import { type Facts, factsSchema } from "../facts.ts";
import { limits } from "../limits.ts";
import { checkOptions, isRecord, named, own } from "../options.ts";
import { list, quote } from "../text.ts";
import type { Companions } from "./round.ts";

const text = z.string().check(z.maxLength(10 * limits.nameLength));
const bound = z.nullable(z.number());
const definitionsSchema = named(
  z.strictObject({
    statistic: text,
    target: z.enum(["imputed", "completed", "supplied"]),
    variable: z.optional(text),
    analysis: z.optional(text),
    units: z.optional(text),
    cells: z.optional(z.int()),
    support: z.optional(z.union([z.number(), z.literal("varies")])),
    convention: z.optional(text),
    threshold: z.optional(z.number()),
    role: z.optional(z.enum(["centre", "tail"])),
    undefinedWhen: z.optional(text),
    plausible: z.optional(z.tuple([bound, bound])),
  }),
);
const supplied: Definition = Object.freeze({ statistic: "value", target: "supplied" });

/** What an event holds besides its row of numbers. */
export interface Attachments {
  /** In the order of `Layout.variables`. */
  cells: (CellEvidence | undefined)[];
  facts: Facts | undefined;
}

/**
 * The series of a run, fixed by its first event, and the packing of an event into a row of numbers:
 * the values (NaN where undefined), and then their companions.
 */
export class Layout {
  /** Sorted, so that nothing depends on which event came first. */
  readonly names: readonly string[];
  readonly definitions: readonly Definition[];
  readonly companions: readonly Companions[];
  /** For each variable, whether every event must have the evidence of its cells. */
  readonly variables = new Map<string, boolean>();
  readonly width: number;
  private readonly extras: { series: number; field: keyof Companions }[] = [];
  private readonly indexes: Map<string, number>;
  /** The first event's keys and their places. Most events repeat that order. */
  private readonly keys: string[];
  private readonly places: number[];

  constructor({ values, evidence }: SummaryEvent, chains: number) {
    this.keys = Object.keys(values);
    checkSize(this.keys, chains);
    this.names = Object.freeze([...this.keys].sort());
    this.indexes = new Map(this.names.map((name, index) => [name, index]));
    this.places = this.keys.map((name) => this.indexes.get(name) as number);
    if (!evidence.definitions && Object.keys(evidence.variables ?? {}).length > 0) {
      throw new Error(
        "the definitions are absent; summary events must be sent from their first on",
      );
    }
    const given = checkOptions("definitions", definitionsSchema, evidence.definitions ?? {});
    this.definitions = this.names.map((name) => frozenCopy(own(given, name)) ?? supplied);
    this.companions = this.definitions.map(({ variable, target, support, analysis }, series) => {
      if (variable !== undefined && !this.variables.get(variable)) {
        this.variables.set(variable, target !== "supplied");
      }
      const column = (field: keyof Companions): number =>
        this.names.length + this.extras.push({ series, field }) - 1;
      return {
        ...(support === "varies" && { support: column("support") }),
        ...(analysis !== undefined && {
          variances: column("variances"),
          degrees: column("degrees"),
        }),
      };
    });
    this.width = this.names.length + this.extras.length;
  }

  /** Writes an event into `row` and returns the rest of it, or throws if it does not fit this run. */
  pack({ values, evidence }: SummaryEvent, row: Float64Array): Attachments | undefined {
    let count = 0;
    for (const name in values) {
      const place = name === this.keys[count] ? this.places[count] : this.indexes.get(name);
      if (place === undefined) throw new Error(`series ${quote(name)} was not in the first event`);
      row[place] = values[name] ?? Number.NaN;
      count++;
    }
    if (count < this.names.length) throw lacking(this.names, values);
    if (evidence.definitions !== undefined) this.checkDefinitions(evidence.definitions);
    for (const { series, field } of this.extras) {
      const name = this.names[series];
      const value = own(evidence[field], name);
      const absent = Number.isNaN(row[series]) || (value === undefined && field === "degrees");
      if (!absent && !isCount(value)) throw damaged(name);
      row[count++] = absent ? Number.NaN : (value as number);
    }
    const { facts } = evidence;
    if (this.variables.size === 0 && facts === undefined) return undefined;
    const cells: Attachments["cells"] = [];
    for (const [name, needed] of this.variables) cells.push(copyCells(evidence, name, needed));
    return {
      cells,
      facts:
        facts === undefined ? undefined : frozenCopy(checkOptions("facts", factsSchema, facts)),
    };
  }

  private checkDefinitions(definitions: Record<string, Definition>): void {
    checkOptions("definitions", definitionsSchema, definitions);
    this.names.forEach((name, index) => {
      const [before, now] = [this.definitions[index], own(definitions, name) ?? supplied];
      for (const field of Object.keys({ ...before, ...now }) as (keyof Definition)[]) {
        if (JSON.stringify(before[field]) === JSON.stringify(now[field])) continue;
        throw new Error(
          `the definition of series ${quote(name)} changed: its ${field} was ` +
            `${quote(before[field])} and is now ${quote(now[field])}`,
        );
      }
    });
  }
}

function frozenCopy<Json>(value: Json): Json {
  return value && JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
}

function copyCells(evidence: Evidence, name: string, needed: boolean): CellEvidence | undefined {
  const cells = own(evidence.variables, name);
  if (cells === undefined && !needed) return undefined;
  if (!isRecord(cells) || ![cells.fingerprint, cells.implausible, cells.remote].every(isCount)) {
    throw damaged(name);
  }
  return { ...cells, groups: cells.groups && { ...cells.groups } };
}

function isCount(value: unknown): boolean {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** Apart from `pack`, whose loop over the values is slower if a closure there holds them. */
function lacking(names: readonly string[], values: object): Error {
  const absent = list(names.filter((name) => !Object.hasOwn(values, name)).map(quote));
  return new Error(`no value for series ${absent}; send null where a value is undefined`);
}

function damaged(name: string): Error {
  return new Error(
    `the evidence for ${quote(name)} is absent or damaged; send summary events whole`,
  );
}

function checkSize(names: string[], chains: number): void {
  if (names.length === 0) throw new Error("the event has no series to monitor");
  if (names.length > limits.series) {
    throw new Error(`${names.length} series are over the limit of ${limits.series}`);
  }
  if (names.length * chains > limits.traces) {
    throw new Error(
      `${names.length} series in ${chains} chains are over the limit of ${limits.traces} traces`,
    );
  }
  const long = names.find((name) => name.length > limits.nameLength);
  if (long) {
    throw new Error(`the name ${quote(long)} is over the limit of ${limits.nameLength} characters`);
  }
}
