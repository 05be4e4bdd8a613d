import { doubles, type Round } from "@fcs-monitor/core";
import { FEW, FEWEST_RETAINED, SPIKE_SIZE } from "../constants.ts";
import { defineGate, type Gate } from "../gate.ts";
import { ofRanks } from "../in-ranks.ts";
import { type Occurrences, occurred } from "../occurrences.ts";
import { recurring } from "./warning.ts";

interface Spikes {
  /** Series s has its recent level at 2s, and then its mean absolute deviation. */
  usual: Float64Array;
  found: ReadonlyMap<number, Occurrences>;
}

/** Follows each series' level and scale, clipped so that a spike does not hide the next one. */
function track(
  state: Spikes | undefined,
  { names, chains, values, count, iteration }: Round,
): Spikes {
  const usual = doubles(state?.usual ?? 2 * names.length);
  let found: Map<number, Occurrences> | undefined;
  const weight = 1 / (chains.length * Math.min(count, FEWEST_RETAINED));
  for (let series = 0; series < names.length; series++) {
    const level = state ? usual[2 * series] : values[series * chains.length] || 0;
    const scale = usual[2 * series + 1];
    const bound = count > FEWEST_RETAINED / 2 && scale > 0 ? SPIKE_SIZE * scale : Infinity;
    let shift = 0;
    let growth = 0;
    let spiked = -1;
    for (let chain = 0; chain < chains.length; chain++) {
      const gap = values[series * chains.length + chain] - level;
      if (Number.isNaN(gap)) continue;
      if (Math.abs(gap) > bound) spiked = chain;
      const clipped = Math.max(-bound, Math.min(bound, gap));
      shift += clipped;
      growth += Math.abs(clipped) - scale;
    }
    usual[2 * series] = level + shift * weight;
    usual[2 * series + 1] = scale + growth * weight;
    if (spiked < 0) continue;
    found ??= new Map(state?.found);
    found.set(series, occurred(found.get(series), iteration, chains[spiked]));
  }
  return { usual, found: found ?? state?.found ?? new Map() };
}

export const spikes: Gate = defineGate<Spikes>(
  (series, context, { found }) => {
    const occurrences = found.get(series.index);
    if (!occurrences || occurrences.count < FEW || isMostlyOneValue(series, context))
      return undefined;
    return recurring(series, occurrences, () => `${series.name} has had spikes`);
  },
  { track },
);

/** Any change in such a series would count as a spike. */
const isMostlyOneValue = ofRanks(
  ({ draws }) => 2 * draws.filter((rank, at) => rank === draws[at - 1]).length > draws.length,
);
