import { limits } from "@fcs-monitor/core";
import type { Chain } from "@fcs-monitor/monitor";

/** The chains and iterations of a run. */
export interface Extent {
  chains: Chain[];
  first: number;
  /** By how much iterations count up. */
  step: number;
}

/** Finds the extent of a run from its chains and iterations, in any order. */
export class Census {
  private readonly chains = new Set<Chain>();
  private first: number | undefined;
  private step = 0;

  add(chain: Chain, iteration: number): void {
    this.first ??= iteration;
    if (this.step !== 1) this.step = commonDivisor(Math.abs(iteration - this.first), this.step);
    this.first = Math.min(this.first, iteration);
    if (this.chains.add(chain).size > limits.chains) {
      throw new Error(`over the limit of ${limits.chains} chains`);
    }
  }

  get extent(): Extent {
    return { chains: [...this.chains], first: this.first ?? 1, step: this.step || 1 };
  }
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
