/** Escapes control characters, so that a user's text cannot act on a terminal or break a line. */
export function plainText(text: string): string {
  return text.replace(
    // biome-ignore lint/suspicious/noControlCharactersInRegex: R's V8 has no Unicode classes
    /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Shows one value in an error. Arrays and objects may hold cells, so only their kind is shown. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return `"${plainText(value.length > 80 ? `${value.slice(0, 80)}…` : value)}"`;
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return "a BigInt";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) || ArrayBuffer.isView(value) ? "an array" : "an object";
}

/** Describes what may be a cell, without giving its value. */
export function kindOf(value: unknown): string {
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "a boolean";
  if (!Number.isFinite(value)) return quote(value);
  return Number.isInteger(value) ? "a whole number" : "a fractional number";
}

/** Joins the first few items, and counts the rest. */
export function list(items: readonly unknown[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** "1 cell", "2 cells". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounds a number for reading, to at least `digits` significant digits. */
export function formatNumber(value: number | null, digits = 3): string {
  if (value === null || !Number.isFinite(value)) return "undefined";
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size >= 1e15 || size < 1e-5) return value.toExponential(digits - 1);
  const scale = 10 ** Math.min(20, Math.max(0, digits - 1 - Math.floor(Math.log10(size))));
  return String(Math.round(value * scale) / scale);
}

/** Beyond these, two numbers differ by rounding alone. */
const MOST_DIGITS = 12;

/** A value and its limit, with as many digits as it takes to tell them apart. */
export function apart(value: number, limit: number): [string, string] {
  for (let digits = 3; ; digits++) {
    const [one, other] = [formatNumber(value, digits), formatNumber(limit, digits)];
    if (one !== other || value === limit || digits === MOST_DIGITS) return [one, other];
  }
}

/** Rows of text as lines, with the first column flush left and the others flush right. */
export function alignedLines(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  return rows.map((row) =>
    row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[at]))).join("  "),
  );
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}

/** The same failure, with where it happened in front. */
export function errorAt(place: string, cause: unknown): Error {
  return new Error(`${place}: ${messageOf(cause)}`, { cause });
}
