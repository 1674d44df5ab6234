// A shortcut past the schema, whose library takes longer to start than all the rest of the hook. The
// shortcut may call valid notes not plain. It never calls notes plain that the schema would refuse
// or change, and tests/known/plain_test.ts holds it to that.
import { Buffer } from "node:buffer";
import { isRecord } from "../base/json.ts";
import { isWebUrl } from "../base/text.ts";
import { MAX_PROSE_LENGTH, MAX_SUMMARY_BYTES, MAX_TAG_LENGTH, MAX_TERM_LENGTH } from "./limits.ts";
import type { Notes } from "./schema.ts";

type Test = (value: unknown) => boolean;

function text(maxLength: number, passes: (text: string) => boolean = () => true): Test {
  return (value) =>
    typeof value === "string" && value !== "" && value === value.trim() &&
    value.length <= maxLength && passes(value);
}

function listOf(passes: Test): Test {
  return (value) => Array.isArray(value) && value.length > 0 && value.every(passes);
}

const message = text(MAX_TERM_LENGTH, (one) => /[a-z\d]/i.test(one) && !/^[…<]/.test(one));
const FIELDS: ReadonlyMap<string, Test> = new Map(Object.entries(
  {
    $schema: text(MAX_PROSE_LENGTH),
    format: (value) => value === 1,
    summary: text(
      MAX_SUMMARY_BYTES,
      (one) => !one.includes("\n") && Buffer.byteLength(one) <= MAX_SUMMARY_BYTES,
    ),
    workaround: text(MAX_PROSE_LENGTH),
    confirm: text(MAX_PROSE_LENGTH),
    tags: listOf(text(MAX_TAG_LENGTH)),
    upstream_url: text(MAX_PROSE_LENGTH, isWebUrl),
    messages: listOf((item) => message(item) || listOf(message)(item)),
    exact: (value) => typeof value === "boolean",
  } satisfies Partial<Record<keyof Notes, Test>>,
));

/** Valid notes with messages and prose alone, as most of a team's notes are. */
export function isPlain(json: unknown): json is Notes {
  return isRecord(json) && "summary" in json &&
    Object.entries(json).every(([field, value]) => FIELDS.get(field)?.(value));
}
