// What a command is given to read: a file, or stdin.
import { type Bytes, Decoding } from "../base/decoding.ts";
import { causeOf } from "../base/disk.ts";
import { UsageError } from "../base/errors.ts";
import { NAME } from "../base/identity.ts";
import { printableJson } from "../base/json.ts";
import { MAX_INPUT_MIB } from "../base/streams.ts";
import type { Invocation } from "./declaration.ts";

export const STDIN = "-";

interface Options {
  /** What blank input stands for. Without it, blank input is refused. */
  ifEmpty?: string;
}

export function nameOf(path: string): string {
  return path === STDIN ? "stdin" : printableJson(path);
}

/** At a terminal it refuses stdin with `howToGive`, rather than wait in silence. */
export function bytesOf(path: string, { streams, disk }: Invocation, howToGive: string): Bytes {
  if (path !== STDIN) return disk.chunks(path);
  if (streams.inputIsTerminal) throw new UsageError(howToGive);
  return streams.input();
}

export async function readInput(
  path: string,
  invocation: Invocation,
  howToGive: string,
  { ifEmpty }: Options = {},
): Promise<string> {
  const bytes = bytesOf(path, invocation, howToGive);
  const text = await wholeText(bytes).catch((error) => {
    throw new UsageError(`Cannot read ${nameOf(path)}: ${causeOf(error)}`);
  });
  if (text.trim() !== "") return text;
  if (ifEmpty === undefined) throw new UsageError(`${nameOf(path)} is empty. ${howToGive}`);
  return ifEmpty;
}

export async function wholeText(bytes: Bytes): Promise<string> {
  const decoding = new Decoding();
  let text = "";
  for await (const chunk of decoding.textOf(bytes)) {
    text += chunk;
    if (decoding.byteCount <= MAX_INPUT_MIB << 20) continue;
    throw new Error(`it is over ${MAX_INPUT_MIB} MiB. ${NAME} scan reads a log of any size`);
  }
  if (decoding.fault) throw new Error(decoding.fault);
  return text.replace(/^\uFEFF/, "");
}

/** The text of the file that a flag names, if the flag was given. */
export async function readInputFor(
  flag: string,
  invocation: Invocation,
  options?: Options,
): Promise<string | undefined> {
  const path = invocation.flags[flag];
  if (typeof path !== "string") return undefined;
  const howToGive = `Write --${flag} FILE, or pipe into --${flag} -`;
  return await readInput(path, invocation, howToGive, options);
}
