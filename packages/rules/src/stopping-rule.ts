import { list, quote, type Rule, type Run, type Stage, type Verdict } from "@fcs-monitor/core";
import { decideStage } from "./decide/review.ts";
import { judgeStage } from "./judge/judgement.ts";
import { type RuleOptions, type Settings, toSettings } from "./options.ts";

export interface StoppingRule extends Rule {
  /** As given, so that a variant can be built from them. */
  readonly options: RuleOptions;
  /** @internal */
  readonly settings: Settings;
  /** Throws if a tolerance names a series that is not among these. */
  checkNames(names: readonly string[]): void;
}

/**
 * The rule that stops a run once every series has passed every gate, and kept passing.
 * It throws at once on an option that is wrong.
 *
 * @example stoppingRule({ ess: 400, tolerances: { "chol.mean": { mcse: 2 } } })
 */
export function stoppingRule(options: RuleOptions = {}): StoppingRule {
  const settings = toSettings(options);
  const checkNames = (names: readonly string[]): void => {
    const known = new Set(names);
    const unknown = Object.keys(settings.tolerances).find((name) => !known.has(name));
    if (unknown === undefined) return;
    throw new Error(
      `there is a tolerance for ${quote(unknown)}, but no such series (there are ${list(names.map(quote))})`,
    );
  };
  return {
    options,
    settings,
    estimation: settings.estimation,
    budget: settings.budget,
    checkNames,
    start: () => judgeAndDecide(settings),
  };
}

function judgeAndDecide(settings: Settings): Stage<Run, Verdict> {
  const [judge, decide] = [judgeStage(settings), decideStage()];
  return {
    step(run) {
      const judged = judge.step(run);
      const decided = decide.step(judged.output);
      const commit = (): void => {
        judged.commit();
        decided.commit();
      };
      return { output: decided.output, commit };
    },
  };
}
