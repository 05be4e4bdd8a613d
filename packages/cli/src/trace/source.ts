import { createReadStream, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { errorAt } from "@fcs-monitor/core";
import type { Io } from "../io.ts";

/** One file of a run. */
export interface Source {
  name: string;
  /** Its bytes from the start, decompressed. A trace is read more than once. */
  bytes(): AsyncIterable<Buffer>;
}

const MOST_PIPED = 2 ** 29;

/** Opens a file, a pipe, or standard input for "-". */
export async function openSource(path: string, stdin: Io["stdin"]): Promise<Source> {
  const name = path === "-" ? "standard input" : path;
  return within(name, async () => {
    let open = (): Readable => createReadStream(path);
    if (path === "-" || !statSync(path).isFile()) {
      const held = await hold(path === "-" ? stdin : open());
      open = () => Readable.from(held);
    }
    return { name, bytes: (await isGzip(open())) ? () => gunzip(open()) : open };
  });
}

/** By its first two bytes, since a pipe has no name to tell. No text begins with them. */
async function isGzip(input: Readable): Promise<boolean> {
  for await (const chunk of input) return chunk[0] === 0x1f && chunk[1] === 0x8b;
  return false;
}

/** Runs a step whose errors are about one file. */
export function within<T>(name: string, step: () => Promise<T>): Promise<T> {
  return step().catch((error) => {
    throw errorAt(name, error);
  });
}

/** In memory, since a temporary file could leave cells on the disk. */
async function hold(pipe: Readable): Promise<Buffer[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of pipe) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_PIPED) {
      throw new Error(`a pipe is over the limit of ${MOST_PIPED / 2 ** 20} MiB; save it to a file`);
    }
  }
  return chunks;
}

async function* gunzip(input: Readable): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(input, createGunzip({ chunkSize: 2 ** 16 }), () => {});
  } catch (error) {
    throw errorAt("cannot read it as gzip", error);
  }
}
