// The one file that reads files. Nothing here writes.
import { closeSync, openSync, readSync } from "node:fs";
import { messageOf } from "./errors.ts";

const CHUNK_BYTES = 64 * 1024;

export interface Disk {
  chunks(path: string): Iterable<Uint8Array>;
}

export const systemDisk: Disk = {
  *chunks(path) {
    const file = openSync(path, "r");
    try {
      while (true) {
        const chunk = new Uint8Array(CHUNK_BYTES);
        const length = readSync(file, chunk, 0, CHUNK_BYTES, null);
        if (length === 0) return;
        yield chunk.subarray(0, length);
      }
    } finally {
      closeSync(file);
    }
  },
};

const CAUSES: readonly [RegExp, string][] = [
  [/ENOENT|os error [23]\b/, "it does not exist"],
  [/EISDIR|os error 21\b/, "it is a folder"],
  [/ENOTDIR|os error 20\b/, "it is not a folder, or not in one"],
  [/--allow-read/, "Deno was started without --allow-read"],
  [/EACCES|EPERM|os error (5|13)\b/, "permission is denied"],
];

/** Why a file could not be read, in the same words on Node and on Deno. */
export function causeOf(error: unknown): string {
  const message = messageOf(error);
  return CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? message;
}
