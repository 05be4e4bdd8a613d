import type { Round } from "../align/round.ts";
import { type EstimateOptions, WINDOW_COUNT } from "./estimation.ts";
import {
  append,
  type Block,
  beginsBlock,
  emptyHistory,
  type History,
  nearestBlock,
  type Span,
} from "./history.ts";

/** Which rounds are estimated from, with all lengths in rounds. */
export interface Retention {
  /** A fixed burn-in. */
  burnIn?: number;
  window?: number;
  windowCount: number;
  windowLength?: number;
}

export function toRetention(options: EstimateOptions, step: number): Retention {
  const { burnIn, window, windowCount = WINDOW_COUNT, windowLength } = options;
  const rounds = (length: number | "auto" | undefined): number | undefined =>
    typeof length === "number" ? Math.ceil(length / step) : undefined;
  return {
    burnIn: rounds(burnIn),
    window: rounds(window),
    windowCount,
    windowLength: rounds(windowLength),
  };
}

/** The whole run, and copies whose edges the options fix, which its blocks cannot promise. */
export interface Histories {
  whole: History;
  /** From a fixed burn-in, or limited to `window`. */
  retained: History | undefined;
  /** The recent windows, under `windowLength`. */
  recent: History | undefined;
  /** The blocks of the whole run that are full. */
  filled: readonly Block[];
}

const BLOCKS_PER_WINDOW = 16;

export function emptyHistories({
  burnIn = 0,
  window,
  windowCount,
  windowLength,
}: Retention): Histories {
  const origin = burnIn + 1;
  return {
    whole: emptyHistory({}),
    retained: burnIn || window ? emptyHistory({ origin, reach: window ?? Infinity }) : undefined,
    recent: windowLength
      ? emptyHistory({
          origin,
          reach: windowLength * windowCount,
          blockSize: Math.max(1, windowLength / BLOCKS_PER_WINDOW),
          mostBlocks: Infinity,
        })
      : undefined,
    filled: [],
  };
}

export function appendRound(before: Histories, { count, values }: Round): Histories {
  const whole = append(before.whole, count, values);
  // After a merge, the old blocks would otherwise be held beside the new until the next fills.
  const closed =
    whole.blockSize > before.whole.blockSize ? whole.blocks.slice(0, -1) : before.filled;
  return {
    whole,
    retained: before.retained && append(before.retained, count, values),
    recent: before.recent && append(before.recent, count, values),
    filled: beginsBlock(whole, count + 1) ? whole.blocks : closed,
  };
}

/** The least burn-in that covers `needed` rounds in whole blocks, within half of the run. */
export function wholeBurnIn(blocks: readonly Span[], needed: number, rounds: number): number {
  const wanted = Math.min(needed, Math.floor(rounds / 2));
  if (wanted < blocks[0].from) return wanted;
  const edges = blocks.map(({ from }) => from - 1).filter((edge) => edge <= rounds / 2);
  return edges.find((edge) => edge >= wanted) ?? edges[edges.length - 1];
}

/** The edges of the last `count` windows of about `length`, or none if the blocks cannot give them. */
export function windowEdges(blocks: readonly Span[], count: number, length: number): number[] {
  const end = (blocks[blocks.length - 1]?.to ?? 0) + 1;
  if (!(end - count * length >= blocks[0]?.from)) return [];
  const edges = [blocks.length];
  for (let back = 1; back <= count; back++)
    edges.unshift(nearestBlock(blocks, end - back * length));
  return new Set(edges).size > count ? edges : [];
}
