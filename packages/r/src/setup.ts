import { type Level, mapRecord } from "@fcs-monitor/core";
import type { MonitorOptions } from "@fcs-monitor/monitor";
import { toLevels } from "@fcs-monitor/protocol";

/** Variables that come one after another. Categories are positions in `levels`, and NaN is missing. */
type Shapes = Record<string, { count: number; levels?: Level[] }>;

export type Columns = Record<string, ArrayLike<Level | null>>;

/** What R says of a run. */
export interface Setup {
  /** In their JSON spelling, without `data`. */
  options: Pick<MonitorOptions, "chains"> & Record<string, unknown>;
  data: Shapes;
  /** The imputed cells of one chain. */
  cells: Shapes;
  /** Whether there is a report or a live page. */
  paged?: boolean;
  /** What a reader of the report should know. */
  notes?: string[];
}

/** Bytes from R, read from the front. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }

  next(count: number): Float64Array {
    const numbers = new Float64Array(this.bytes.buffer, this.bytes.byteOffset + this.at, count);
    this.at += numbers.byteLength;
    return numbers;
  }

  /** Numeric cells are views of the bytes. */
  take(shapes: Shapes): Columns {
    return mapRecord(shapes, ({ count, levels }, name) => {
      const numbers = this.next(count);
      return levels ? toLevels(name, numbers, levels) : numbers;
    });
  }
}
