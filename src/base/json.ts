import { Buffer } from "node:buffer";

/** Of an entry, a verdict or a note. */
export const MAX_DEPTH = 32;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value of a JSON text, or undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` takes any depth, but `JSON.stringify` overflows the stack on it. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

export function isLargerThan(value: unknown, kib: number): boolean {
  return Buffer.byteLength(JSON.stringify(value)) > kib << 10;
}

/** JSON that also escapes what a terminal or a CI runner would obey, as `JSON.stringify` does not. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]|(?<=#)#(?=(?:vso|teamcity)?\[)/gu,
    unicodeEscape,
  );
}

/** One UTF-16 unit as JSON and JavaScript escape it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The value at a dotted path, such as "tool_input.command". */
export function valueAt(json: unknown, path: string): unknown {
  return path.split(".").reduce(
    (value, key) =>
      typeof value === "object" && value && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    json,
  );
}
