export * from "./align/aligner.ts";
export * from "./align/round.ts";
export * from "./decision.ts";
export * from "./distributions.ts";
export * from "./doubles.ts";
export * from "./estimate/batch-means.ts";
export { BATCH_COUNTS, type Batches, lugsail } from "./estimate/batches.ts";
export * from "./estimate/estimation.ts";
export * from "./estimate/formulas.ts";
export type { Span } from "./estimate/history.ts";
export type { Moments, Pooled } from "./estimate/moments.ts";
export { toRetention } from "./estimate/retention.ts";
export * from "./estimate/run.ts";
export {
  type ChainEstimates,
  type ChainLevel,
  estimatesOf,
  type Levels,
  type Ranked,
  type Ranks,
  type Series,
} from "./estimate/series.ts";
export type { Traces } from "./estimate/traces.ts";
export type { Trend } from "./estimate/trend.ts";
export * from "./events.ts";
export * from "./evidence.ts";
export * from "./facts.ts";
export * from "./hash.ts";
export * from "./insertion-sort.ts";
export * from "./limits.ts";
export * from "./options.ts";
export * from "./ranks/draws.ts";
export * from "./ranks/rank-diagnostics.ts";
export * from "./rule.ts";
export * from "./search.ts";
export * from "./stage.ts";
export * from "./text.ts";
