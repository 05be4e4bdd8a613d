import { doubles, iterationAt, type Round } from "@fcs-monitor/core";
import { FEWEST_SEEN, RARE_RISK } from "../constants.ts";
import { defineGate, type Gate } from "../gate.ts";
import { chainsInWords } from "../words.ts";

/** How each trace has repeated itself: its variable's cells if they were seen, or else its value. */
interface Repeats {
  previous: Round;
  /** Trace t has its repeats in a row up to now at 2t, and then all its repeats. */
  counts: Float64Array;
}

const cause = "check that the imputations are drawn at random and written back";

function track(state: Repeats | undefined, round: Round): Repeats {
  const { length: chains } = round.chains;
  if (!state) return { previous: round, counts: doubles(2 * round.names.length * chains) };
  const { previous } = state;
  let { counts } = state;
  round.definitions.forEach(({ variable, target }, series) => {
    const seen = variable !== undefined && target !== "supplied";
    const now = seen ? round.cells.get(variable) : undefined;
    const before = seen ? previous.cells.get(variable) : undefined;
    for (let chain = 0, trace = series * chains; chain < chains; chain++, trace++) {
      // Staying undefined is a repeat too.
      const same =
        now && before
          ? now[chain].fingerprint === before[chain].fingerprint
          : Object.is(round.values[trace] + 0, previous.values[trace] + 0);
      if (!same && counts[2 * trace] === 0) continue;
      if (counts === state.counts) counts = doubles(counts);
      counts[2 * trace] = same ? counts[2 * trace] + 1 : 0;
      counts[2 * trace + 1] += +same;
    }
  });
  return { previous: round, counts };
}

/**
 * No chain has stopped moving, for longer than the rate of earlier ties explains. It applies where
 * most chains have moved; cells that never have are for the diagnoses.
 */
export const frozen: Gate = defineGate<Repeats>(
  ({ name, index, definition, chains }, { run: { round }, seriesCount }, { counts }) => {
    const runs: number[] = [];
    let ties = 0;
    let changes = 0;
    let moved = 0;
    for (let at = 2 * index * chains.length; runs.length < chains.length; at += 2) {
      runs.push(counts[at]);
      ties += counts[at + 1] - counts[at];
      changes += round.count - 1 - counts[at + 1];
      moved += +(round.count - counts[at + 1] > FEWEST_SEEN / 2);
    }
    // Ties come at the rate Σp², so the commonest value has a chance of at most its root.
    const rate = Math.sqrt((ties + 1) / (ties + changes + 2));
    const chance = RARE_RISK / (chains.length * seriesCount);
    const limit = Math.ceil(Math.log(chance) / Math.log(rate));
    const longest = 2 * moved >= chains.length ? Math.max(...runs) : 0;
    const [value, units] = [longest * round.step, "iterations"];
    const measure = "it has repeated itself for";
    if (longest <= limit) return { pass: true, value, limit: limit * round.step, units, measure };
    const stopped = chains.filter((_, at) => runs[at] > limit).map(({ chain }) => chain);
    const since = iterationAt(round, round.count - Math.min(...runs.filter((run) => run > limit)));
    const what =
      definition.target === "supplied" || definition.variable === undefined
        ? [name, "kept the same value, or none,"]
        : [definition.variable, "repeated the same cells"];
    return {
      pass: false,
      value,
      limit: limit * round.step,
      units,
      chain: stopped.length < chains.length ? chains[runs.indexOf(longest)].chain : undefined,
      message: `${what[0]}: ${chainsInWords(stopped, chains.length)} ${stopped.length === 1 ? "has" : "have"} ${what[1]} since iteration ${since}`,
      suspicion: { kind: "frozen", cause },
    };
  },
  { everySeries: true, track },
);
