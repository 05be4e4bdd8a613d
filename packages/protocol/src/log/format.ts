import { chainsSchema, checkOptions, isRecord, mapRecord, own, quote } from "@fcs-monitor/core";
import type {
  Analysis,
  Data,
  Definition,
  Estimand,
  RuleOptions,
  Summary,
} from "@fcs-monitor/monitor";
import { toColumns } from "@fcs-monitor/summaries";
import * as z from "zod/mini";
import type { Options } from "../options.ts";
import { checksum } from "./checksum.ts";

export const FORMAT = "fcs-monitor-log";
const VERSION = 1;

type LoggedGates = Record<string, false | "plugin">;

/** A rule's options as JSON can hold them, with "plugin" for a function. */
export type LoggedRule = Omit<RuleOptions, "gates" | "warnings" | "estimator"> & {
  gates?: LoggedGates;
  warnings?: LoggedGates;
  estimator?: "plugin";
  /** The whole rule is the user's own. */
  rule?: "plugin";
};

/** The first line of a log. */
export interface Header {
  format: typeof FORMAT;
  version: number;
  chains: number;
  plan: Record<string, unknown>;
  rule: LoggedRule;
  definitions?: Record<string, Definition>;
}

const record = z.custom(isRecord, "expected an object");
const headerSchema = z.object({ chains: chainsSchema, plan: record, rule: record });

/** The header for these options, but for the definitions, which the first event settles. */
export function toHeader(options: Options): Header {
  const {
    chains,
    data,
    variables = {},
    estimands = {},
    analyses = {},
    relations = true,
    rule,
  } = options;
  const plan = {
    data: data && checksum(columnsOf(data)),
    variables: mapRecord(
      variables,
      (variable) =>
        variable && {
          ...hideLevels(variable),
          target: variable.target ?? "imputed",
          summaries: variable.summaries && mapRecord(variable.summaries, describePlugin),
        },
    ),
    estimands: mapRecord(estimands, describePlugin),
    analyses: Object.keys(analyses).length > 0 ? mapRecord(analyses, describePlugin) : undefined,
    relations,
    step: options.step === 1 ? undefined : options.step,
  };
  const header = { format: FORMAT, version: VERSION, chains, plan, rule: describeRule(rule) };
  // Through JSON, so that it compares equal to one that was read back.
  return JSON.parse(JSON.stringify(header));
}

function describeRule({ options }: { options?: RuleOptions }): LoggedRule {
  if (!options) return { rule: "plugin" };
  const [gates, warnings] = [options.gates, options.warnings].map(
    (given) => given && mapRecord(given, (gate) => gate && ("plugin" as const)),
  );
  return { ...options, gates, warnings, estimator: options.estimator && "plugin" };
}

/** One at a time, so that a large table is never copied whole. */
function* columnsOf(data: Data): Generator<[string, unknown[]]> {
  for (const [name, cells] of Object.entries(toColumns(data))) yield [name, Array.from(cells)];
}

/** Declared levels are stored as a checksum, since those of an identifier name every row. */
function hideLevels<Variable>(variable: Variable): Variable | object {
  if (!isRecord(variable) || !Array.isArray(variable.levels)) return variable;
  return { ...variable, levels: checksum([variable.levels]) };
}

/** A labelled plugin is known by its words, since a new build may change its source. */
function describePlugin(plugin: Summary | Estimand | Analysis): object {
  const { label, convention, threshold, units, role, undefinedWhen } = plugin;
  const source = label === undefined ? checksum([String(plugin)]) : undefined;
  return { label, convention, threshold, units, role, undefinedWhen, source };
}

/** Throws unless `first` is the header of a log that this release can read. */
export function checkHeader(first: Record<string, unknown>): Header {
  if (first.format !== FORMAT) throw new Error("this is not a log of fcs-monitor");
  if (first.version !== VERSION) {
    throw new Error(
      `the log has version ${quote(first.version)}, and this release reads ${VERSION}; update fcs-monitor`,
    );
  }
  return checkOptions("header", headerSchema, first) as unknown as Header;
}

/** The first difference between the series that two headers define, if there is one. */
export function planChange(logged: Header, now: Header): string | undefined {
  const [before, after] = [logged, now].map(({ chains, plan }) => ({
    chains,
    ...plan,
    // Release 0.1 stored the levels themselves.
    variables: isRecord(plan.variables) ? mapRecord(plan.variables, hideLevels) : plan.variables,
  }));
  return findChange(before, after);
}

/** Throws, naming the first difference, unless both headers define the same series. */
export function checkSameHeader(logged: Header, now: Header): void {
  const change = planChange(logged, now);
  if (change) {
    throw new Error(
      `the definitions changed (${change}); restore them to resume, or start another log`,
    );
  }
}

/** The first difference between two JSON values, whatever the order of their keys. */
export function findChange(
  before: unknown,
  after: unknown,
  path: string[] = [],
): string | undefined {
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after })
      .map((key) => findChange(own(before, key), own(after, key), [...path, key]))
      .find(Boolean);
  }
  const [was, is] = [before, after].map((value) => JSON.stringify(value) ?? "absent");
  if (was === is) return undefined;
  const brief = was.length + is.length < 80;
  return `${path.join(".")} ${brief ? `was ${was} and is now ${is}` : "differs"}`;
}
