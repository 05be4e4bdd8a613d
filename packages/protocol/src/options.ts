import { errorAt, isRecord, mapRecord, own, quote } from "@fcs-monitor/core";
import * as library from "@fcs-monitor/monitor";

type BuiltIn = (...settings: never[]) => unknown;

/** The options of `createMonitor`, with the rule in place. That call checks the rest. */
export type Options = library.MonitorOptions & { rule: library.StoppingRule };

const summaries: Record<string, BuiltIn> = {
  mean: library.mean,
  variance: library.variance,
  standardDeviation: library.standardDeviation,
  minimum: library.minimum,
  maximum: library.maximum,
  proportions: library.proportions,
  quantile: library.quantile,
  exceedance: library.exceedance,
  tailMean: library.tailMean,
  meanOfLargest: library.meanOfLargest,
  meanOfSmallest: library.meanOfSmallest,
};
const estimands: Record<string, BuiltIn> = {
  correlation: library.correlation,
  regression: withPredictors(library.regression),
};
const analyses: Record<string, BuiltIn> = {
  linearModel: withPredictors(library.linearModel),
  logisticModel: withPredictors(library.logisticModel),
};

/** R writes a vector of one predictor without its brackets. */
function withPredictors(
  model: (outcome: library.Term, predictors: library.Term[]) => unknown,
): BuiltIn {
  return (outcome: library.Term, predictors: library.Term | library.Term[]) =>
    model(outcome, [predictors].flat());
}

/** Turns JSON spellings into plugins and a rule. Those that are already built pass through. */
export function toOptions(given: unknown, overRule?: library.RuleOptions): Options {
  if (!isRecord(given)) throw new Error(`the options must be an object, not ${quote(given)}`);
  const { rule = {} } = given;
  return {
    ...given,
    variables: mapIfRecord(given.variables, (variable, name) => {
      if (!isRecord(variable)) return variable;
      const path = `variables.${name}.summaries`;
      return { ...variable, summaries: toPlugins(path, variable.summaries, summaries) };
    }),
    estimands: toPlugins("estimands", given.estimands, estimands),
    ...(given.analyses !== undefined && {
      analyses: toPlugins("analyses", given.analyses, analyses),
    }),
    rule:
      isRecord(rule) && typeof rule.start === "function"
        ? rule
        : library.stoppingRule(
            isRecord(rule) ? { ...rule, ...overRule } : (rule as library.RuleOptions),
          ),
  } as Options;
}

/** Anything else is left for `createMonitor` to refuse. */
function mapIfRecord(value: unknown, change: (entry: unknown, name: string) => unknown): unknown {
  return isRecord(value) ? mapRecord(value, change) : value;
}

function toPlugins(path: string, spellings: unknown, builtIns: Record<string, BuiltIn>): unknown {
  return mapIfRecord(spellings, (spelling, key) => {
    try {
      return typeof spelling === "function" ? spelling : toPlugin(spelling, builtIns);
    } catch (error) {
      throw errorAt(`${path}.${key}`, error);
    }
  });
}

function toPlugin(spelling: unknown, builtIns: Record<string, BuiltIn>): unknown {
  const entries = isRecord(spelling) ? Object.entries(spelling) : [[spelling]];
  const [name, given] = entries.length === 1 ? entries[0] : [spelling];
  const builtIn = typeof name === "string" && own(builtIns, name);
  if (!builtIn) {
    throw new Error(`${quote(name)} is not a built-in (${Object.keys(builtIns).join(", ")})`);
  }
  const settings = given === undefined ? [] : [given].flat();
  if (settings.length === builtIn.length) return builtIn(...(settings as never[]));
  const forms = [`"${name}"`, `{"${name}": setting}`, `{"${name}": [first, second]}`];
  throw new Error(`write it as ${forms[builtIn.length]}`);
}
