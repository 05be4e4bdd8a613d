import { appendFileSync, closeSync, fstatSync, openSync, readSync, truncateSync } from "node:fs";
import { errorAt } from "@fcs-monitor/core";
import type { Line, LogFile } from "@fcs-monitor/protocol";
import { LineSplitter } from "../lines.ts";
import { lock } from "./lock.ts";

const CHUNK_BYTES = 2 ** 16;

/** A log's file, open for appending and locked against other writers. */
export class DiskLog implements LogFile {
  private size = 0;

  private constructor(
    readonly name: string,
    private readonly file: number,
    private readonly unlock: () => void,
  ) {}

  /** Opens or creates the file. */
  static async open(path: string): Promise<DiskLog> {
    let file: number | undefined;
    try {
      file = openSync(path, "a+");
      return new DiskLog(path, file, await lock(file));
    } catch (error) {
      if (file !== undefined) closeSync(file);
      throw errorAt(`Cannot use the log ${path}`, error);
    }
  }

  *lines(): Generator<Line> {
    const splitter = new LineSplitter({ advice: "a log always is, whatever --encoding says" });
    // Only up to its size, since a device has none, and may never end.
    this.size = fstatSync(this.file).size;
    for (let at = 0; at < this.size; at += CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      yield* splitter.split(chunk.subarray(0, readSync(this.file, chunk, 0, CHUNK_BYTES, at)));
    }
    yield* splitter.end();
  }

  cut(length: number): void {
    // By name: Windows does not let a handle that appends shorten its file.
    this.change(() => truncateSync(this.name, length));
  }

  append(text: string): void {
    this.change(() => appendFileSync(this.file, text));
  }

  close(): void {
    closeSync(this.file);
    this.unlock();
  }

  private change(write: () => void): void {
    // The lock does not reach other machines that share the disk.
    if (fstatSync(this.file).size !== this.size) throw new Error("another process changed it");
    write();
    this.size = fstatSync(this.file).size;
  }
}
