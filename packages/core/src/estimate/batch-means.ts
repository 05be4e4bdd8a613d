import * as z from "zod/mini";
import { jsonNumber } from "../decision.ts";
import { checkOptions } from "../options.ts";
import { chainError, known, lugsail } from "./batches.ts";
import { pooledError } from "./formulas.ts";
import { blockOf } from "./history.ts";
import { Totals } from "./totals.ts";
import { tracesReader } from "./traces.ts";

/** Monte Carlo standard errors; `null` where there are too few batches, or they do not vary. */
export interface BatchMeans {
  mean: number;
  sd: number | null;
  /** Of each chain's mean, from its own batches. */
  chains: (number | null)[];
  /** Of the mean of all chains: the chains' own errors pooled, blind to their disagreement. */
  pooled: number | null;
  /** The same from batch means about the mean of all chains, and with the lugsail correction. */
  replicated: number | null;
  lugsail: number | null;
}

const schema = z
  .strictObject({
    chains: z.array(z.array(z.number())).check(z.minLength(1)),
    batchSize: z.int().check(z.minimum(1)),
  })
  .check(
    z.refine(
      ({ chains, batchSize }) =>
        chains.every(({ length }) => length === chains[0].length && length >= batchSize),
      "the chains must have one length, of at least batchSize",
    ),
  );

/**
 * Batch-means errors of whole traces at one batch size, by the arithmetic that the monitor uses.
 * Iterations that do not fill a batch are left out, from the start.
 *
 * @example batchMeans([[1, 2, 3, 2, 3, 4], [2, 1, 2, 4, 3, 3]], 3).replicated
 */
export function batchMeans(whole: readonly ArrayLike<number>[], batchSize: number): BatchMeans {
  const chains = whole.map((chain) => Array.from(chain));
  checkOptions("batchMeans", schema, { chains, batchSize });
  const blocks = chains[0]
    .map((_, at) =>
      blockOf(
        at,
        Float64Array.from(chains, (chain) => chain[at]),
      ),
    )
    .slice(chains[0].length % batchSize);
  const traces = tracesReader(new Totals(chains.length))(blocks, 0);
  const batches = blocks.length / batchSize;
  const { count, mean, sd } = traces.pooled;
  const errors = chains.map((_, chain) => chainError(traces, chain, batches));
  const [plain, finer] = [batches, 3 * batches].map((wanted) => traces.batches(wanted).replicated);
  return {
    mean,
    sd: jsonNumber(sd),
    chains: errors.map(jsonNumber),
    pooled: jsonNumber(known(pooledError(errors.map((error) => error || 0)), sd)),
    replicated: jsonNumber(known(Math.sqrt(plain / count), sd)),
    lugsail: jsonNumber(known(Math.sqrt(lugsail(plain, finer) / count), sd)),
  };
}
