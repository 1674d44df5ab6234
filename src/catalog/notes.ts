import * as z from "zod";
import notesFile from "../../snapshot/notes.json" with { type: "json" };
import { linkSchema } from "./schemas.ts";
import { parseSnapshotFile } from "./snapshot.ts";

const MAX_SUMMARY_BYTES = 120;

const sentence = z.string().min(1);
const resultValues = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
  .refine((values) => Object.keys(values).length > 0, "needs at least one value");

export const fixEntrySchema = z.enum(["url", "editor", "none", "unknown"]);
export type FixEntry = z.infer<typeof fixEntrySchema>;

/** docs/notes.md explains each field. */
const noteSchema = z.strictObject({
  summary: sentence.refine(
    (text) => !text.includes("\n") && new TextEncoder().encode(text).length <= MAX_SUMMARY_BYTES,
    `must be one line of at most ${MAX_SUMMARY_BYTES} bytes`,
  ),
  workaround: sentence.optional(),
  upstream_url: linkSchema.optional(),
  fixed_in: sentence.optional(),
  fix_entry: fixEntrySchema.optional(),
  fixed_values: resultValues.optional(),
  buggy_values: resultValues.optional(),
});
export type Note = z.infer<typeof noteSchema>;

/** What this project knows about recipes beyond their catalog entries, by slug. */
export type Notes = ReadonlyMap<string, Note>;

export function loadNotes(): Notes {
  return parseSnapshotFile("notes.json", notesFile, noteSchema);
}
