import { type Round, spanOf } from "../align/round.ts";
import type { BurnIn } from "./estimation.ts";
import type { Block, Span } from "./history.ts";
import { type Histories, type Retention, wholeBurnIn, windowEdges } from "./retention.ts";
import type { TracesReader } from "./traces.ts";

/** The burn-in that each series needs, and how many series vary. */
interface Starts {
  /** Typed, since one 0 that came as a double would make the engine recompile every gate. */
  starts: Int32Array;
  varying: number;
}

/** The retained blocks, and the recent windows as spans of iterations and as edges among blocks. */
export interface Selection extends Starts {
  discarded: number;
  blocks: readonly Block[];
  recent: readonly Block[];
  edges: number[];
  windows: Span[];
}

/** Chooses the burn-in and the windows, for the iterations of one run. */
export class Selector {
  /** By the filled blocks, with which alone they change. */
  private readonly known = new WeakMap<readonly Block[], Starts>();

  constructor(
    private readonly retention: Retention,
    private readonly automaticBurnIn: BurnIn,
    private readonly read: TracesReader,
  ) {}

  select({ whole, retained = whole, recent: held, filled }: Histories, round: Round): Selection {
    const { burnIn, windowCount, windowLength } = this.retention;
    const { starts, varying } = this.known.get(filled) ?? this.findStarts(filled, round);
    const needed = starts.reduce((most, start) => Math.max(most, start), 0);
    const discarded = burnIn ?? wholeBurnIn(retained.blocks, needed, round.count);
    const after = ({ from }: Block): boolean => from > discarded;
    const blocks = retained.blocks.filter(after);
    const recent = held?.blocks.filter(after) ?? blocks;
    const length = windowLength ?? (round.count - blocks[0]?.from + 1) / (windowCount + 1);
    const edges = windowEdges(recent, windowCount, length);
    const windows = edges
      .slice(1)
      .map((edge, at) => spanOf(round, recent[edges[at]].from, recent[edge - 1].to));
    return { starts, varying, discarded, blocks, recent, edges, windows };
  }

  private findStarts(blocks: readonly Block[], { names, chains }: Round): Starts {
    const moving = names.map((_, index) => varies(blocks, index, chains.length));
    const varying = moving.filter(Boolean).length || 1;
    const automatic = this.retention.burnIn === undefined;
    const starts = Int32Array.from(moving, (moves, index) =>
      automatic && moves ? this.automaticBurnIn(this.read(blocks, index), varying) : 0,
    );
    this.known.set(blocks, { starts, varying });
    return { starts, varying };
  }
}

function varies(blocks: readonly Block[], series: number, chains: number): boolean {
  let first: number | undefined;
  for (const { moments } of blocks) {
    for (let at = 3 * series * chains; at < 3 * (series + 1) * chains; at += 3) {
      if (moments[at] === 0) continue;
      first ??= moments[at + 1];
      if (moments[at + 1] !== first || moments[at + 2] > 0) return true;
    }
  }
  return false;
}
