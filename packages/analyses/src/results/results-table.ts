import { alignedLines, formatNumber, plainText } from "@fcs-monitor/core";
import type { Result } from "./rubins-rules.ts";

const HEADINGS = ["Term", "Estimate", "95% interval", "p", "Missing information", "MCSE"];

/** Results as a header and rows of text. Each is rounded where its SE has two digits. */
export function resultsTable(results: Record<string, Result>): string[][] {
  const rows = Object.entries(results).map(([name, { estimate, se, low, high, p, fmi, mcse }]) => {
    const decimals = se ? Math.max(0, 1 - Math.floor(Math.log10(se))) : Infinity;
    const shown = (value: number | null): string => {
      if (value === null) return "-";
      // Rounded twice, so that nothing is shown as -0.0.
      return decimals > 8 ? formatNumber(value) : Number(value.toFixed(decimals)).toFixed(decimals);
    };
    return [
      plainText(name),
      shown(estimate),
      low === null ? "-" : `${shown(low)} to ${shown(high)}`,
      p === null ? "-" : p < 0.001 ? "<0.001" : p.toFixed(3),
      fmi === null ? "-" : `${Math.round(100 * fmi)}%`,
      mcse === null ? "-" : formatNumber(mcse, 2),
    ];
  });
  return [[...HEADINGS], ...rows];
}

/** The same as aligned lines, under a warning if the run has not passed. Empty without results. */
export function resultsText(results: Record<string, Result>): string {
  const rows = resultsTable(results);
  if (rows.length === 1) return "";
  const lines = alignedLines(rows);
  if (Object.values(results).some(({ passed }) => !passed)) {
    lines.unshift(
      "NOT PASSED: the run does not show that these results have settled, so they may be wrong.",
    );
  }
  return lines.join("\n");
}
