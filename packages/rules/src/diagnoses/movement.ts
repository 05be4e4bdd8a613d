import type { CellEvidence, Round } from "@fcs-monitor/core";
import { FEWEST_SEEN, NEGLIGIBLE, STILL_SHARE } from "../constants.ts";
import { addEvenly, addStep, type MemorySums, nextSums } from "./memory.ts";

/** How one variable's cells have moved. Each `…For` counts iterations in a row, up to now. */
export interface CellMovement {
  memory: MemorySums;
  /** No chain's cells changed. */
  restingFor: number;
  /** The mean squared step of a sum of cells, and how long it has been falling. */
  step: number;
  shrinkingFor: number;
  /** Cells that stay in place in every chain while the chains disagree on them, and when last seen. */
  stuckCells: number;
  stuckAt: number;
}

export interface Movement {
  round: Round;
  series: MemorySums;
  variables: ReadonlyMap<string, CellMovement>;
}

export function trackMovement(state: Movement | undefined, round: Round): Movement {
  const { names, chains, values, cells, count } = round;
  const series = nextSums(state?.series, names.length, count);
  for (let index = 0; state && index < names.length; index++) {
    addStep(series, index, state.round.values, values, index * chains.length, chains.length);
  }
  if (state && cells.size === 0) return { round, series, variables: state.variables };
  const variables = new Map<string, CellMovement>();
  for (const [name, now] of cells) {
    variables.set(
      name,
      trackCells(state?.variables.get(name), state?.round.cells.get(name), now, count),
    );
  }
  return { round, series, variables };
}

function trackCells(
  state: CellMovement | undefined,
  before: readonly CellEvidence[] | undefined,
  now: readonly CellEvidence[],
  count: number,
): CellMovement {
  const memory = nextSums(state?.memory, 1, count);
  if (!state || !before)
    return { memory, restingFor: 0, step: Infinity, shrinkingFor: 0, stuckCells: 0, stuckAt: 0 };
  const steps = nextSums(undefined, 1, count);
  let squares = 0;
  let group = 0;
  const [from, to]: number[][] = [[], []];
  for (; now[0].groups?.[group] !== undefined; group++) {
    for (let chain = 0; chain < now.length; chain++) {
      from[chain] = Number(before[chain].groups?.[group]);
      to[chain] = Number(now[chain].groups?.[group]);
      squares += (to[chain] - from[chain]) ** 2;
    }
    addStep(steps, 0, from, to, 0, now.length);
  }
  addEvenly(memory, steps);
  const step = squares / (group * now.length);
  // Once the steps are down to rounding error, they shrink no further.
  const shrinks = step < state.step || Math.sqrt(step / Number.EPSILON) <= Number(now[0].spread);
  const resting = now.every(({ fingerprint }, chain) => fingerprint === before[chain].fingerprint);
  return {
    memory,
    restingFor: resting ? state.restingFor + 1 : 0,
    step,
    shrinkingFor: shrinks ? state.shrinkingFor + 1 : 0,
    ...stuckIn(state, now, count),
  };
}

function stuckIn(
  { stuckCells, stuckAt }: CellMovement,
  now: readonly CellEvidence[],
  count: number,
): Pick<CellMovement, "stuckCells" | "stuckAt"> {
  const [{ still = 0, stillHash, stillFor = 0, spread = 0 }] = now;
  // The still cells are counted afresh now and then, and after a resume. What was known holds
  // meanwhile.
  if (stillFor < Math.max(FEWEST_SEEN - 1, STILL_SHARE * count)) {
    const seenAt = Number(still) > 0 ? count : stuckAt;
    return { stuckCells: count - seenAt > FEWEST_SEEN ? 0 : stuckCells, stuckAt: seenAt };
  }
  const same = now.every((other) => other.still === still && other.stillHash === stillHash);
  const sums = now.map(({ stillSum }) => Number(stillSum));
  // The sums are rounded to about half an SD, which is all that certain cells could differ by.
  // Cells that were seen to disagree still do, as long as they have not moved.
  const disagree = still === stuckCells || Math.max(...sums) - Math.min(...sums) > spread;
  return { stuckCells: same && disagree ? Number(still) || 0 : 0, stuckAt: count };
}

/** Whether the chains have nearly met, and nearly stopped, by the spread of their `cells` cells. */
export function hasSettled(
  { step }: CellMovement,
  now: readonly CellEvidence[],
  cells: number,
): boolean {
  const groups = Object.entries(now[0].groups ?? {});
  const gaps = now.flatMap((other) =>
    groups.map(([group, sum]) => (Number(other.groups?.[+group]) - sum) ** 2),
  );
  const gap = gaps.reduce((sum, square) => sum + square, 0) / gaps.length;
  return Math.max(step, gap) <= (cells / groups.length) * (NEGLIGIBLE * Number(now[0].spread)) ** 2;
}
