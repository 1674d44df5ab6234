import type { Disk } from "../base/disk.ts";
import type { Environment, Flags, Settings } from "../base/settings.ts";
import type { Streams } from "../base/streams.ts";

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
  streams: Streams;
  disk: Disk;
  env: Environment;
  build: Build;
}

export interface Option {
  /** What help calls its value. An option without one is a switch. */
  value?: string;
  help: string;
  isRepeatable?: boolean;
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
  /** Trouble of any kind is a line on stderr, and the exit code is 0. */
  neverFails?: boolean;
  /** `run` gives the exit code. */
  load(): Promise<{ run(invocation: Invocation): number | Promise<number> }>;
}

/** The exit code when there is no answer: 0 and 1 are yes and no. */
export const TROUBLE = 2;

export const SCAN_FORMATS = ["text", "json", "github", "markdown", "summary"] as const;
