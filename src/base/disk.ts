// The one file that reads files. Nothing here writes.
import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  type Stats,
} from "node:fs";
import { messageOf } from "./errors.ts";

const CHUNK_BYTES = 64 * 1024;
/** The coarsest step in which a file system keeps times. */
const TIME_STEP_MS = 2000;

export interface Stat {
  kind: "file" | "folder" | "link" | "other";
  size: number;
  /** Changes when the file does. Unset while it is so new that a write might leave it the same. */
  stamp?: string;
}

export interface Disk {
  startFolder(): string;
  namesIn(folder: string): string[];
  /** Of a link itself, and not of its target. Undefined if nothing is there. */
  stat(path: string): Stat | undefined;
  bytes(path: string): Uint8Array;
  chunks(path: string): Iterable<Uint8Array>;
}

export const systemDisk: Disk = {
  startFolder: () => process.cwd(),
  namesIn: (folder) => readdirSync(folder).sort(),
  stat(path) {
    const stats = lstatIfThere(path);
    if (!stats) return undefined;
    const { size, mtimeMs, ctimeMs, ino } = stats;
    const isSettled = Math.abs(Date.now() - mtimeMs) > TIME_STEP_MS;
    const other = stats.isDirectory() ? "folder" : stats.isSymbolicLink() ? "link" : "other";
    return {
      kind: stats.isFile() ? "file" : other,
      size,
      stamp: isSettled ? `${mtimeMs} ${ctimeMs} ${size} ${ino}` : undefined,
    };
  },
  bytes: (path) => readFileSync(path),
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

function lstatIfThere(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (NOT_THERE.test(messageOf(error))) return undefined;
    throw error;
  }
}

const NOT_THERE = /ENOENT|os error [23]\b/;
const CAUSES: readonly [RegExp, string][] = [
  [NOT_THERE, "it does not exist"],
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
