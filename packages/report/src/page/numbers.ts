import { formatNumber } from "@fcs-monitor/core";

/** A number for a table, with a dash for none. */
export function shown(value: number | null | undefined, digits?: number): string {
  return value === null || value === undefined ? "–" : formatNumber(value, digits);
}

/** Such as "35 s", "4 min" or "2.5 h". */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200
    ? `${Math.round(seconds / 60)} min`
    : `${formatNumber(seconds / 3600, 2)} h`;
}
