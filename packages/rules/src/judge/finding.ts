import { apart, type Finding, jsonNumber, plainText, type Series } from "@fcs-monitor/core";
import type { GateResult } from "../gate.ts";

/** What a decision needs of a series. Keeping all of every series would burden the collector. */
export interface SeriesBrief
  extends Pick<Series, "name" | "index" | "definition" | "iterations" | "start" | "discarded">,
    Pick<Series, "count" | "ess" | "sd" | "samplingVariance"> {
  chains: { length: number };
}

export function briefOf(series: Series): SeriesBrief {
  return {
    name: series.name,
    index: series.index,
    definition: series.definition,
    iterations: series.iterations,
    start: series.start,
    discarded: series.discarded,
    count: series.count,
    ess: series.ess,
    sd: series.sd,
    samplingVariance: series.samplingVariance,
    chains: { length: series.chains.length },
  };
}

/** One gate's answer on one series; `undefined` if it cannot tell yet. */
export interface Answer {
  series: SeriesBrief;
  gate: string;
  result: GateResult | undefined;
}

/** An answer in words: the series, and its value against the limit in the user's units. */
export function describeAnswer({ series, gate, result }: Answer): string {
  if (!result) {
    const all = series.iterations * series.chains.length;
    const why = series.count < all ? ` (${series.count} of ${all} values are defined)` : "";
    return plainText(`${series.name}: too little evidence yet for the ${gate} gate${why}`);
  }
  const { value, limit, chain, measure = `the ${gate} gate finds` } = result;
  if (result.message !== undefined) return plainText(result.message);
  const units = result.units ?? series.definition.units;
  const [shown, shownLimit] = apart(value, limit);
  const amount = `${shown}${units && units !== "proportion" ? ` ${units}` : ""}`;
  const bound = `${directionOf(result) === "least" ? "target" : "limit"} ${shownLimit}`;
  const where = chain === undefined ? "" : `; chain ${chain}`;
  return plainText(`${series.name}: ${measure} ${amount} (${bound}${where})`);
}

/** If a gate does not say, the side on which it passes does. */
export function directionOf({ direction, pass, value, limit }: GateResult): "most" | "least" {
  return direction ?? ((pass ? value > limit * (1 + 1e-9) : value < limit) ? "least" : "most");
}

export function toFinding(answer: Answer, cause?: string): Finding {
  const { series, gate, result } = answer;
  const message = describeAnswer(answer);
  return {
    series: series.name,
    gate,
    value: jsonNumber(result?.value),
    limit: jsonNumber(result?.limit),
    ...(result?.chain !== undefined && { chain: result.chain }),
    message: cause === undefined ? message : `${message}: ${plainText(cause)}`,
    ...(cause !== undefined && { cause: plainText(cause) }),
  };
}
