import { type Imputation, type ImputationPlan, Keeper } from "@fcs-monitor/analyses";
import {
  type Chain,
  checkOptions,
  counted,
  type Decision,
  type IterationEvent,
  type Rule,
  toRetention,
} from "@fcs-monitor/core";
import { spacingNeeded } from "@fcs-monitor/rules";
import type { Plan, Summarizer } from "@fcs-monitor/summaries";
import * as z from "zod/mini";

export interface ImputationsOptions {
  /** Gives those that are in memory, where events without cells have left too few. */
  allowFewer?: boolean;
}

const schema = z.strictObject({ allowFewer: z.optional(z.boolean()) });

interface Setting {
  imputations: number;
  chains: number;
  step: number;
  keepCells: boolean;
  rule: Rule;
  plan: Plan;
  summarizer: Summarizer;
}

/** Joins the keeper of imputations to a monitor's rule, events and decisions. */
export class KeptImputations {
  private readonly keeper: Keeper;

  constructor(private readonly setting: Setting) {
    const { imputations, chains, step, keepCells, rule, plan } = setting;
    const { burnIn: fixed = 0, window = Infinity } = toRetention(rule.estimation ?? {}, step);
    const stale = (length: number): number => Math.max(fixed, length - window);
    this.keeper = new Keeper({ imputations, chains, step, stale });
    const share = Math.ceil(imputations / chains) * step;
    const refuse = (least: number, within: string): never => {
      throw new Error(
        `${counted(imputations, "imputation")} from ${counted(chains, "chain")} take at least ` +
          `${least} iterations, so they cannot be had within ${within}; ` +
          "raise it, add chains, or ask for fewer",
      );
    };
    const stated = rule.estimation?.window ?? Infinity;
    if (share > stated) refuse(share, `the window of ${stated}`);
    if (fixed * step + share > (rule.budget ?? Infinity))
      refuse(fixed * step + share, `the budget of ${rule.budget}`);
    if (keepCells) this.keeper.checkSize([...plan.columns.values()].map(({ missing }) => missing));
  }

  /** Throws if an event, which is otherwise sound, has too many cells to keep. */
  check({ imputed = {} }: IterationEvent): void {
    if (this.setting.keepCells) this.keeper.checkSize(Object.values(imputed));
  }

  add(event: IterationEvent): void {
    const { keepCells, summarizer } = this.setting;
    this.keeper.add(event, keepCells ? summarizer.copyImputed(event) : undefined);
  }

  plan(chains: readonly Chain[], decision: Decision | undefined): ImputationPlan {
    return this.keeper.plan(chains, decision?.retained ?? null);
  }

  imputations(
    chains: readonly Chain[],
    decision: Decision | undefined,
    options: ImputationsOptions,
  ): Imputation[] {
    const { allowFewer } = checkOptions("imputations", schema, options);
    if (!this.setting.keepCells) {
      throw new Error("With keepCells false the monitor holds no cells; see imputationPlan()");
    }
    if (!decision?.retained) return [];
    const unjudged = new Set(decision.unjudged);
    const slowest = Object.entries(decision.estimates).reduce(
      (most, [name, { autocorrelationTime }]) =>
        unjudged.has(name) ? most : Math.max(most, autocorrelationTime ?? 1),
      1,
    );
    const found = this.keeper.imputations(chains, decision.retained, spacingNeeded(slowest));
    const planned = this.plan(chains, decision).chosen.length;
    if (allowFewer || found.length === planned) return found;
    throw new Error(
      `Only ${found.length} of the ${planned} imputations are in memory, since some events came ` +
        "without cells, as they do from a log or a worker. Go on with keepGoing until there are " +
        "enough, take these with allowFewer, or store the draws of imputationPlan() yourself",
    );
  }
}
