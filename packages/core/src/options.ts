import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { plainText } from "./text.ts";

type Schema = z.core.$ZodType;

/** zod/mini keeps a browser bundle small, but has no messages unless it is given a language. */
function issuesOf(schema: Schema, value: unknown): z.core.$ZodIssue[] {
  return z.safeParse(schema, value, { error: english().localeError }).error?.issues ?? [];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return (value as Partial<Iterable<unknown>>)[Symbol.iterator] === undefined;
}

/** Returns `options` if they fit `schema`, and otherwise throws an error that names the option. */
export function checkOptions<T>(owner: string, schema: Schema, options: T): T {
  const issues = issuesOf(schema, options);
  // A misspelt option also leaves the right one missing, which tells the user less.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return options;
  const path = issue.path.length > 0 ? `${issue.path.join(".")}: ` : "";
  throw new Error(plainText(`${owner}: ${path}${issue.message}`));
}

/** A record keyed by users' names. `z.record` would skip one called `__proto__`. */
export function named(entry: Schema | ((value: unknown) => Schema)): z.ZodMiniType {
  return z.custom<object>(isRecord, "expected an object").check(
    z.superRefine((record, context) => {
      for (const [name, value] of Object.entries(record)) {
        const schema = typeof entry === "function" ? entry(value) : entry;
        for (const { message, path } of issuesOf(schema, value)) {
          context.addIssue({ code: "custom", message, path: [name, ...path] });
        }
      }
    }),
  );
}

/** A record whose entries fit `entry`, or are `false` to leave that name out. */
export function namedOrFalse(entry: Schema): z.ZodMiniType {
  return named((value) => (value === false ? z.literal(false) : entry));
}

export const functionSchema = z.custom(
  (value) => typeof value === "function",
  "expected a function",
);

/** Looks a user's name up without reaching `Object.prototype`. */
export function own<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A copy of a record with each entry changed. A key called `__proto__` stays a key. */
export function mapRecord<From, To>(
  record: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, change(value, name)]),
  );
}
