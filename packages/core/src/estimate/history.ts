import { doubles } from "../doubles.ts";
import { search } from "../search.ts";

/** Consecutive iterations, bounds included. */
export interface Span {
  from: number;
  to: number;
}

/** Every trace over a span of rounds, which are counted from 1. */
export interface Block extends Span {
  /** Trace t has its count of defined values at 3t, then their mean and squared deviations. */
  moments: Float64Array;
  /** The values of its first round. Those of all blocks are the run, evenly thinned. */
  draws: Float64Array;
}

/**
 * A run in bounded memory: blocks, whose neighbours merge when there are too many.
 * It is never changed, so an earlier one stays valid.
 */
export interface History {
  blocks: readonly Block[];
  /** The first round ever added. */
  origin: number;
  /** Rounds to a block. With a fraction, the blocks differ by one. */
  blockSize: number;
  /** Blocks that end this many rounds ago are dropped. */
  reach: number;
  mostBlocks: number;
}

export function emptyHistory(shape: Partial<History>): History {
  return { blocks: [], origin: 1, blockSize: 1, reach: Infinity, mostBlocks: 64, ...shape };
}

/** When two sets of values merge, the squared gap between their means counts this many times. */
export function pairWeight(count: number, other: number): number {
  return other > 0 ? count * (other / (count + other)) : 0;
}

export function mergedMean(count: number, mean: number, added: number, addedMean: number): number {
  return count > 0 ? mean + (addedMean - mean) * (added / (count + added)) : addedMean;
}

/** Adds some values to a trace's moments, by the pairwise update of Chan, Golub and LeVeque (1983). */
function addMoments(
  moments: Float64Array,
  at: number,
  count: number,
  mean: number,
  squares: number,
): void {
  const gap = mean - moments[at + 1];
  moments[at + 2] += squares + gap * (gap * pairWeight(moments[at], count));
  moments[at + 1] = mergedMean(moments[at], moments[at + 1], count, mean);
  moments[at] += count;
}

/** The block of one round's values, with NaN for undefined, added to an earlier one if there is one. */
export function blockOf(count: number, values: Float64Array, earlier?: Block): Block {
  const moments = doubles(earlier?.moments ?? 3 * values.length);
  for (let trace = 0; trace < values.length; trace++) {
    if (!Number.isNaN(values[trace])) addMoments(moments, 3 * trace, 1, values[trace], 0);
  }
  return { from: earlier?.from ?? count, to: count, moments, draws: earlier?.draws ?? values };
}

function merge(earlier: Block, later: Block): Block {
  const moments = doubles(earlier.moments);
  const added = later.moments;
  for (let at = 0; at < moments.length; at += 3) {
    if (added[at] > 0) addMoments(moments, at, added[at], added[at + 1], added[at + 2]);
  }
  return { from: earlier.from, to: later.to, moments, draws: earlier.draws };
}

/** Whether the round of this count begins a block. */
export function beginsBlock({ origin, blockSize }: History, count: number): boolean {
  return Math.floor((count - origin) / blockSize) > Math.floor((count - 1 - origin) / blockSize);
}

/** The history with the round of this count. */
export function append(history: History, count: number, values: Float64Array): History {
  const { origin, blockSize, reach, mostBlocks } = history;
  if (count < origin) return history;
  const blocks = history.blocks.slice();
  blocks.push(blockOf(count, values, beginsBlock(history, count) ? undefined : blocks.pop()));
  if (blocks[0].to <= count - reach) blocks.shift();
  if (blocks.length <= mostBlocks) return { blocks, origin, blockSize, reach, mostBlocks };
  const coarser = { blocks: [] as Block[], origin, blockSize: 2 * blockSize, reach, mostBlocks };
  for (const block of blocks) {
    const earlier = beginsBlock(coarser, block.from) ? undefined : coarser.blocks.pop();
    coarser.blocks.push(earlier ? merge(earlier, block) : block);
  }
  return coarser;
}

/** The index of the block whose start is nearest to the round of this count. */
export function nearestBlock(blocks: readonly Span[], count: number): number {
  return search(blocks.length - 1, (at) => blocks[at].from + blocks[at + 1].from >= 2 * count);
}
