import type { Disk } from "../base/disk.ts";
import type { Environment, Flags, Settings } from "../base/settings.ts";
import type { Streams } from "../base/streams.ts";
import type { Context } from "../app/context.ts";

/** What differs between the source, the Node bundle and a binary. */
export interface Build {
  /** The script that was started. A binary has none. */
  entryUrl?: string;
  defaultCatalogUrl: string;
}

export interface Invocation {
  flags: Flags;
  operands: string[];
  settings: Settings;
  context: Context;
  streams: Streams;
  disk: Disk;
  env: Environment;
  build: Build;
}

export interface Option {
  /** What help calls its value. An option without one is a switch. */
  value?: string;
  help: string;
}

export interface Command {
  name: string;
  /** As help shows it. */
  operand: string;
  operandCount: [min: number, max: number];
  summary: string;
  details?: string;
  options: Readonly<Record<string, Option>>;
  example: string;
  /** Gives the exit code. */
  run(invocation: Invocation): number | Promise<number>;
}

export const JSON_OPTION = { json: { help: "print JSON" } };

/** The exit code when there is no answer: 0 and 1 are yes and no. */
export const TROUBLE = 2;
