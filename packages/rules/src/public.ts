// What the public entry passes on, whole.
export {
  type Contrast,
  chainNoise,
  defaultLimit,
  noiseBand,
  type Strictness,
  weigh,
} from "./contrast.ts";
export { batchMeansError } from "./estimate/monte-carlo-error.ts";
export * from "./gate.ts";
export { gates } from "./gates/index.ts";
export { ofRanks, weighRanks } from "./in-ranks.ts";
export type { Answer, SeriesBrief } from "./judge/finding.ts";
export type { JudgedSeries, Judgement } from "./judge/judgement.ts";
export type { RuleOptions } from "./options.ts";
export type { GateReport, SeriesReport } from "./series-report.ts";
export * from "./stopping-rule.ts";
export type { EssTargets } from "./targets.ts";
export { type Measure, statedLimit, type Tolerance, withinLimit } from "./tolerance.ts";
export { warnings } from "./warnings/index.ts";
