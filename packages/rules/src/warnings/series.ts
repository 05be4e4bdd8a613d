import { formatNumber } from "@fcs-monitor/core";
import { FEW } from "../constants.ts";
import { defineGate, type Gate } from "../gate.ts";
import { drift } from "../gates/drift.ts";
import { warn } from "./warning.ts";

/** A tail drifts beyond all doubt, while the centre of its variable does not. */
export const tail: Gate = (series, context) => {
  const { variable, role } = series.definition;
  if (role !== "tail") return undefined;
  const moving = drift(series, { ...context, lenient: true }, undefined);
  if (moving?.pass !== false) return undefined;
  const centres = context.run.round.definitions.flatMap((other, at) =>
    other.variable === variable && other.role === "centre" ? (context.run.series(at) ?? []) : [],
  );
  const still = centres.every((centre) => drift(centre, context, undefined)?.pass);
  if (centres.length === 0 || !still) return undefined;
  return warn(
    moving.value,
    moving.limit,
    `${series.name} is moving while the centre of ${variable} is still`,
  );
};

/** A statistic that never has a value, or a term of an analysis that sometimes has none. */
export const withoutValue: Gate = defineGate(
  ({ name, count, iterations, chains, definition: { undefinedWhen, analysis, cells } }) => {
    const all = iterations * chains.length;
    // That a single cell has no SD needs no look, and `support` tells of the cell.
    if (count === 0 && undefinedWhen && cells !== 1)
      return warn(0, 1, `${name} is always undefined (${undefinedWhen})`);
    if (analysis === undefined || count === all) return undefined;
    return warn(
      count,
      all,
      `${name} could be estimated in only ${count} of ${all} imputations, and its result rests on those`,
    );
  },
  { everySeries: true },
);

export const support: Gate = defineGate(
  ({ name, count, support, definition }) => {
    if (!(count > 0 && support <= FEW - 1)) return undefined;
    const cells = support === 1 ? "one cell" : `${formatNumber(support, 2)} cells`;
    const among = definition.cells === undefined ? "" : ` (of ${definition.cells})`;
    return warn(support, FEW - 1, `${name} rests on ${cells}${among}`);
  },
  { everySeries: true },
);
