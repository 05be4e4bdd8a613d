import { counted, jsonNumber, own } from "@fcs-monitor/core";
import {
  createMonitor,
  type Decision,
  type Definition,
  type Evidence,
  type Facts,
  type RuleOptions,
  type SummaryEvent,
} from "@fcs-monitor/monitor";
import { toOptions } from "@fcs-monitor/protocol";
import { MiceRun } from "./mice-run.ts";
import type { ByteReader, Setup } from "./setup.ts";
import { unpairedGates } from "./unpaired.ts";

/** The shape of a mids's `chainMean` and `chainVar`, which come by variable, chain and iteration. */
export interface Stored {
  variables: string[];
  iterations: number;
}

interface Series {
  name: string;
  definition: Definition;
  /** Its value in the given row of the history, with a row for each iteration and chain. */
  value(row: number): number;
}

const NOTE =
  "Judged from what the mids stores: the mean and SD of the imputed cells at each iteration, the " +
  "last imputations, the data and the model. Quantiles, tails and relations were not followed.";

/** Replays a finished run of mice as summary events, the last of them with its cells' evidence. */
export function judgeHistory(
  setup: Setup,
  stored: Stored,
  numbers: ByteReader,
): MiceRun | undefined {
  const { chains, rule } = setup.options;
  const last = summarizeLast(setup, numbers);
  const series = storedSeries(setup, stored, numbers, last[0].evidence);
  if (series.length === 0) return undefined;
  const opening: Evidence = {
    definitions: Object.fromEntries(series.map(({ name, definition }) => [name, definition])),
    facts: factsFor(series, last[0].evidence.facts),
  };
  const given = rule as RuleOptions;
  const gates = { ...unpairedGates(opening.facts), ...given.gates };
  const run = new MiceRun({
    ...setup,
    notes: [NOTE],
    options: { chains, rule: { maxIterations: null, ...given, gates } },
  });
  for (let iteration = 1, row = 0; iteration <= stored.iterations; iteration++) {
    for (let chain = 1; chain <= chains; chain++, row++) {
      const values = Object.fromEntries(
        series.map(({ name, value }) => [name, jsonNumber(value(row))]),
      );
      const evidence = {
        ...(iteration === 1 && opening),
        ...(iteration === stored.iterations && { variables: last[chain - 1].evidence.variables }),
      };
      run.monitor.push({ chain, iteration, values, evidence });
    }
  }
  run.monitor.close();
  return run;
}

/**
 * For a run that goes on from a judged history. The history can show a fault before an iteration is
 * spent. It cannot count toward a pass, which would then rest on no evidence for the other series.
 */
export function historyNote({ iteration, diagnoses }: Decision): string {
  const found = diagnoses.map(({ message }) => message.replace(/\.?$/, ".")).join(" ");
  return (
    `The ${counted(iteration, "stored iteration")} of this mids ${iteration === 1 ? "was" : "were"} ` +
    `checked for faults, from the means and SDs that mice keeps${found ? `: ${found}` : ", and none was seen."} ` +
    "The decision rests on the new iterations, since quantiles and relations were not stored."
  );
}

/** What the data, the model and each chain's last cells show. */
function summarizeLast(setup: Setup, numbers: ByteReader): SummaryEvent[] {
  const data = numbers.take(setup.data);
  const options = toOptions({ ...setup.options, data, relations: false, rule: {} });
  const monitor = createMonitor(options);
  const events: SummaryEvent[] = [];
  monitor.summaries$.subscribe((event) => events.push(event));
  for (let chain = 1; chain <= options.chains; chain++) {
    monitor.push({ chain, iteration: 1, imputed: numbers.take(setup.cells) });
  }
  return events;
}

function storedSeries(
  setup: Setup,
  stored: Stored,
  numbers: ByteReader,
  first: Evidence,
): Series[] {
  const width = stored.variables.length;
  const size = width * setup.options.chains * stored.iterations;
  const [means, variances] = [numbers.next(size), numbers.next(size)];
  return stored.variables.flatMap((variable, at): Series[] => {
    if (!own(first.variables ?? {}, variable)) return [];
    const { units, cells } = own(first.definitions ?? {}, `${variable}.mean`) ?? {};
    const shared = { target: "supplied", variable, units, cells } as const;
    const { levels, count } = setup.cells[variable];
    const mean: Series = {
      name: `${variable}.mean`,
      definition: { ...shared, statistic: levels ? "mean level code" : "mean", role: "centre" },
      value: (row) => means[row * width + at],
    };
    const sd: Series = {
      name: `${variable}.sd`,
      definition: { ...shared, statistic: "standard deviation" },
      value: (row) => Math.sqrt(variances[row * width + at]),
    };
    // One cell has no SD, and that of two levels follows from their mean.
    return count > 1 && levels?.length !== 2 ? [mean, sd] : [mean];
  });
}

function factsFor(series: Series[], { samplingVariances = {}, ...facts }: Facts = {}): Facts {
  const names = new Set(series.map(({ name }) => name));
  const kept = Object.entries(samplingVariances).filter(([name]) => names.has(name));
  return { ...facts, samplingVariances: Object.fromEntries(kept) };
}
