import type { EventEmitter } from "node:events";
import type { Readable } from "node:stream";
import { errorAt, plainText } from "@fcs-monitor/core";

/** All that the commands use of their process. */
export interface Io {
  stdin: Readable & { fd?: number };
  /** Writes to standard output, and settles once the text has left this process. */
  write(text: string): Promise<void>;
  stderr: { write(text: string): unknown; isTTY?: boolean; columns?: number };
  /** The process's signals, and the errors that nothing caught. */
  signals: Pick<EventEmitter, "on" | "once">;
}

export const CLEAR_LINE = "\r\x1b[K";

/** Tells the user something on standard error, in place of any line of progress. */
export function note(stderr: Io["stderr"], text: string): void {
  stderr.write(`${stderr.isTTY ? CLEAR_LINE : ""}${plainText(text)}\n`);
}

/** Prints lines on standard output. In JSON, the escapes of `plainText` keep their meaning. */
export async function print(io: Io, ...lines: string[]): Promise<void> {
  await io.write(`${lines.map(plainText).join("\n")}\n`).catch((error) => {
    throw errorAt("Cannot write to standard output", error);
  });
}
