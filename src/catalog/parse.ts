import type * as z from "zod";
import { isLargerThan, isRecord, MAX_DEPTH, nestsDeeperThan, parseJson } from "../base/json.ts";
import { counted, CUT_MARK, cutMiddle, quote } from "../base/text.ts";
import { FetchFailure } from "./failure.ts";
import { type Recipe, recipeSchema, type Verdict, verdictSchema } from "./schemas.ts";

/** Of one text in an answer. */
export const MAX_TEXT_KIB = 16;
/** Of one file in the cache, which `show --file` prints whole. */
const MAX_FILE_KIB = 512;
/** Of a catalog entry, and of a verdict besides its output. */
const MAX_JSON_KIB = 64;

export interface Catalog {
  /** In the site's order, each entry exactly as the site gave it. */
  recipes: readonly Recipe[];
  bySlug: ReadonlyMap<string, Recipe>;
  /** Says which entries were skipped, if any were. */
  warning?: string;
}

export interface CutVerdict {
  verdict: Verdict;
  truncated: boolean;
}

export interface CutText {
  text: string;
  truncated: boolean;
}

export function parseBody(text: string): unknown {
  const json = parseJson(text);
  if (json !== undefined) return json;
  throw new FetchFailure(
    `the body is not JSON (it starts ${quote(text.slice(0, 30))})`,
    "Check the address, and whether the network wants a sign-in.",
  );
}

export function parseCatalog(json: unknown): Catalog {
  if (isRecord(json) && json.index !== undefined && json.index !== "v1") {
    throw new FetchFailure(
      `its index is ${quote(json.index)}, and this version reads only "v1"`,
      "To read it, upgrade vivarium-mcp.",
    );
  }
  if (!isRecord(json) || json.index === undefined || !Array.isArray(json.recipes)) {
    throw new FetchFailure('it is not a catalog, which has "index" and a list of "recipes"');
  }
  const entries: unknown[] = json.recipes;
  const bySlug = new Map<string, Recipe>();
  let firstFault: string | undefined;
  for (const [position, entry] of entries.entries()) {
    const skip = (why: () => string): string => firstFault ??= `entry ${position + 1}: ${why()}`;
    if (!conforms(recipeSchema, entry)) skip(() => faultOf(recipeSchema, entry));
    else if (isLargerThan(entry, MAX_JSON_KIB)) {
      skip(() => `${entry.slug} is over ${MAX_JSON_KIB} KiB`);
    } else if (bySlug.has(entry.slug)) skip(() => `duplicate slug ${quote(entry.slug)}`);
    else bySlug.set(entry.slug, entry);
  }
  // With nothing left, the last good copy is worth more than this one.
  if (bySlug.size === 0) {
    throw new FetchFailure(firstFault ? `no entry is valid (${firstFault})` : "it has no recipes");
  }
  const skipped = counted(entries.length - bySlug.size, "bad entry", "bad entries");
  const warning = firstFault && `The catalog has ${skipped}, skipped (${firstFault}).`;
  return { recipes: [...bySlug.values()], bySlug, warning };
}

export function parseVerdict(json: unknown): CutVerdict {
  if (!conforms(verdictSchema, json)) {
    throw new FetchFailure(`it is an invalid verdict file (${faultOf(verdictSchema, json)})`);
  }
  const { stdout, stderr_tail, ...details } = json;
  if (isLargerThan(details, MAX_JSON_KIB)) {
    throw new FetchFailure(
      `it is an invalid verdict file (over ${MAX_JSON_KIB} KiB besides its output)`,
    );
  }
  const [out, err] = [cutText(stdout, MAX_TEXT_KIB), cutText(stderr_tail, MAX_TEXT_KIB)];
  return {
    verdict: { ...json, stdout: out.text, stderr_tail: err.text },
    // A bundled verdict was cut when it was saved.
    truncated: [out, err].some(({ text }) => text.includes(CUT_MARK)),
  };
}

export function parseRecipeFile(text: string): CutText {
  if (/^\s*<(!doctype html|html)\b/i.test(text)) {
    throw new FetchFailure(
      "a web page came in its place",
      "Check whether the network wants a sign-in.",
    );
  }
  return cutText(text, MAX_FILE_KIB);
}

export function cutText(whole: string, maxKib: number): CutText {
  const text = cutMiddle(whole, maxKib << 10);
  return { text, truncated: text !== whole };
}

/** A guard rather than a parse, since parsing would copy the value and reorder its fields. */
function conforms<T>(schema: z.ZodType<T>, value: unknown): value is T {
  return isRecord(value) && !nestsDeeperThan(value, MAX_DEPTH) && schema.safeParse(value).success;
}

function faultOf(schema: z.ZodType, value: unknown): string {
  if (!isRecord(value)) return `${quote(value)} is not an object`;
  const field = schema.safeParse(value).error?.issues[0]?.path[0];
  return typeof field === "string"
    ? `${field} is ${quote(value[field])}`
    : `nested deeper than ${MAX_DEPTH} levels`;
}
