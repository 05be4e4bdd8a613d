import { alignedLines, counted, formatNumber, list, plainText } from "@fcs-monitor/core";
import { type Decision, type Finding, type Monitor, resultsText } from "@fcs-monitor/monitor";

const MOST_FINDINGS = 4;
const MOST_SERIES = 8;
const HEADINGS = [
  "Series",
  "Mean",
  "SD",
  "MCSE",
  "ESS",
  "Split R-hat",
  "Rank R-hat",
  "Bulk ESS",
  "Tail ESS",
];
const ONLY_GROSS =
  "Without the imputed cells, only a gross fault can show this early; stuck cells or feedback may not.";

/** The lines that `check` prints: the answer, the reasons, and the series that matter most. */
export function verdict(monitor: Monitor, decision: Decision, firstPass: number | null): string[] {
  const { status, iteration, burnIn, message, diagnoses, blockers, warnings, unjudged } = decision;
  const passed = status === "passed";
  const size = `${counted(monitor.chains.length, "chain")}, ${Object.keys(decision.estimates).length} series`;
  const when = passed ? "first passed" : "had passed";
  const earlier = firstPass === null ? "" : `; ${when} at ${firstPass}`;
  const [first, ...others] = diagnoses;
  const told = [message, ...diagnoses.map(({ message }) => message)].join();
  const untold = (all: Finding[]): string[] =>
    all
      .map(({ message, cause }) =>
        cause && told.includes(cause) ? message.replace(`: ${cause}`, "") : message,
      )
      .filter((message) => !told.includes(message));
  const seen = new Set<string>();
  const worst = blockers.filter(({ series }) => !seen.has(series) && seen.add(series));
  const results = resultsText(monitor.results());
  const blind = Object.values(monitor.definitions).every(({ target }) => target === "supplied");
  return [
    `${passed ? "PASSED" : "NOT PASSED"} at iteration ${iteration} (${size}, burn-in ${burnIn}${earlier})`,
    ...(first && !first.investigate
      ? [first.message, message.replace(` ${first.message}`, "")]
      : [message]),
    ...(blind && !first && status === "too-early" ? [ONLY_GROSS] : []),
    ...findings(
      "Other diagnoses",
      others.map(({ message }) => message),
    ),
    ...findings("Also blocking", status === "too-early" ? [] : untold(worst)),
    ...findings("Worth a look", untold(warnings)),
    ...(!passed && unjudged.length > 0 ? ["", `Not judged: ${list(unjudged)}`] : []),
    ...(results ? ["", "Pooled results:", ...results.split("\n")] : []),
    "",
    ...estimatesTable(monitor, decision, seen),
  ];
}

function findings(title: string, all: string[]): string[] {
  if (all.length === 0) return [];
  const lines = all.slice(0, MOST_FINDINGS).map((message) => `  - ${message}`);
  const rest = all.length - lines.length;
  return ["", `${title}:`, ...lines, ...(rest > 0 ? [`  and ${rest} more`] : [])];
}

/** The blocking series come first, then those with the least information. */
function estimatesTable(
  monitor: Monitor,
  { estimates }: Decision,
  blocking: Set<string>,
): string[] {
  const byEss = Object.keys(estimates).sort(
    (a, b) => (estimates[a].ess ?? Number.MAX_VALUE) - (estimates[b].ess ?? Number.MAX_VALUE),
  );
  const names = [...new Set([...blocking, ...byEss])].filter((name) =>
    Object.hasOwn(estimates, name),
  );
  const shown = names.slice(0, MOST_SERIES);
  const ranks = monitor.rankDiagnostics(shown);
  const { definitions } = monitor;
  const rows = shown.map((name) => {
    const { mean, sd, mcse, ess, rhat } = estimates[name];
    const { units } = definitions[name];
    const figures = [
      mean === null ? null : formatNumber(mean, 4),
      ...[sd, mcse].map((value) => (value === null ? null : formatNumber(value))),
      ess?.toFixed(0),
      ...[rhat, ranks[name].rhat].map((value) => value?.toFixed(3)),
      ...[ranks[name].bulkEss, ranks[name].tailEss].map((value) => value?.toFixed(0)),
    ];
    return [
      plainText(units ? `${name} (${units})` : name),
      ...figures.map((figure) => figure ?? "-"),
    ];
  });
  const lines = alignedLines([HEADINGS, ...rows]);
  const rest = names.length - MOST_SERIES;
  return rest > 0 ? [...lines, `and ${rest} more series (see --json or --report)`] : lines;
}
