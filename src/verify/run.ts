import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import { verdictWordSchema } from "../catalog/schemas.ts";
import { UsageError } from "../errors.ts";
import { isRecord, parseJson } from "../json.ts";
import { quote } from "../text.ts";

/** A result is a few short fields, so only this much of the end of stdout is searched for it. */
const RESULT_REACH = 64 * 1024;

// A local run's output is a verdict file with all but two fields left out.
const runSchema = z.object({
  exit_code: z.union([z.int(), z.string().regex(/^\d{1,9}$/).transform(Number)]),
  stdout: z.string(),
  contract: z.literal("v1").optional(),
  verdict: verdictWordSchema.optional(),
  image_tag: z.string().max(1024).optional(),
});

export interface Run {
  exitCode: number;
  imageTag?: string;
  /** The JSON object that ends stdout, if one does. */
  result?: Record<string, unknown>;
}

export function parseRun(text: string): Run {
  const json = parsePasted(text.trim().replace(/^```\w*|```$/g, ""));
  const parsed = runSchema.safeParse(json);
  if (parsed.success) {
    const { exit_code, image_tag, stdout } = parsed.data;
    return { exitCode: exit_code, imageTag: image_tag, result: finalObject(stdout) };
  }
  const field = String(parsed.error.issues[0]?.path[0]);
  const fault = isRecord(json)
    ? `its ${field} is ${quote(json[field])}`
    : `it is not ${json === undefined ? "valid JSON" : "a JSON object"}`;
  throw new UsageError(
    `Cannot read branch_verdict ${quote(text)}: ${fault}. branch_verdict is the text of ` +
      'branch-fix-verdict.json, or {"exit_code": 1, "stdout": "…"} from a local run',
  );
}

/** Text that was copied from a web page, such as a workflow's log, has no-break spaces. */
function parsePasted(text: string): unknown {
  return parseJson(text.replaceAll("\u00a0", " "));
}

/** Walks back from the last brace to its partner, since the lines before it may hold anything. */
function finalObject(stdout: string): Record<string, unknown> | undefined {
  const text = stripVTControlCharacters(stdout.trimEnd().slice(-RESULT_REACH)).trimEnd();
  if (!text.endsWith("}")) return undefined;
  let depth = 0;
  let inString = false;
  for (let at = text.length - 1; at >= 0; at--) {
    const character = text[at];
    if (character === '"' && !isEscaped(text, at)) inString = !inString;
    else if (!inString && character === "}") depth++;
    else if (!inString && character === "{" && --depth === 0) {
      const value = parsePasted(text.slice(at));
      const isFieldOfCutObject = /": ?$/.test(text.slice(0, at));
      return isRecord(value) && !isFieldOfCutObject ? value : undefined;
    }
  }
  return undefined;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text[at - backslashes - 1] === "\\") backslashes++;
  return backslashes % 2 === 1;
}
