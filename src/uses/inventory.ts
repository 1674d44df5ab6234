// What a dependency list was found to hold, and what of it was not understood.
import { isRecord } from "../base/json.ts";
import type { Range } from "./range.ts";

/** Conda has Python's packages and programs alike. "other" is a registry that notes cannot name. */
export type Registry = "pypi" | "crates" | "npm" | "system" | "conda" | "other";

export interface Dependency {
  name: string;
  range: Range;
  /** Unset where the list does not tell. */
  registry?: Registry;
}

export interface Unread {
  /** Such as "line 3" or "tool.hatch". */
  where: string;
  text: string;
}

export class Inventory {
  readonly dependencies: Dependency[] = [];
  readonly unread: Unread[] = [];
  readonly formats = new Set<string>();
  /** Other lists that this one brings in, such as "-r base.txt". */
  readonly includes: string[] = [];
  /** A few lines of any file may look like requirements. */
  isMostlyUnread = false;

  add(name: string, range: Range, registry?: Registry): void {
    // Python's tools write the interpreter as one more package.
    const isInterpreter = registry === "pypi" && name.toLowerCase() === "python";
    this.dependencies.push({ name, range, registry: isInterpreter ? "system" : registry });
  }

  /** A part of a parsed file. */
  leave(where: string, value: unknown): void {
    if (value === undefined) return;
    const text = JSON.stringify(
      value,
      (_, part) => typeof part === "string" ? part.replace(/\s+/g, " ") : part,
    );
    this.unread.push({ where, text });
  }

  /** Every field of a parsed table but the given ones. */
  leaveOthers(where: string, table: unknown, understood: readonly string[]): void {
    for (const [key, value] of this.entries(where, table)) {
      if (!understood.includes(key)) this.leave(where ? `${where}.${key}` : key, { [key]: value });
    }
  }

  /** Of what should be a table. If it is something else, it is left unread. */
  entries(where: string, value: unknown): [string, unknown][] {
    if (isRecord(value)) return Object.entries(value);
    this.leave(where, value);
    return [];
  }

  /** The same for a list. */
  items(where: string, value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    this.leave(where, value);
    return [];
  }
}

/** The value at a path of keys, if each step is a table. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((table, key) => isRecord(table) ? table[key] : undefined, value);
}
