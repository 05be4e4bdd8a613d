import { chisquare, normal } from "jstat";

/** The value below which a standard normal falls with this chance. */
export function normalQuantile(p: number): number {
  return normal.inv(p, 0, 1);
}

/** The value above which a chi-square falls with this chance. */
export function chiSquareQuantile(above: number, degrees: number): number {
  return chisquare.inv(1 - above, degrees);
}
