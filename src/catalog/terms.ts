import * as z from "zod";
import { parseSnapshotFile } from "./snapshot.ts";

const termList = z.array(z.string().min(1)).min(1);

/** docs/notes.md explains each field. */
const termsSchema = z.strictObject({
  subject: termList,
  signs: z.array(
    z.strictObject({ weight: z.int().min(-8).max(4), any: termList, near: termList.optional() }),
  ).min(1),
});
export type Terms = z.infer<typeof termsSchema>;

/** The words by which each recipe's bug is known, by slug. */
export type TermsBySlug = ReadonlyMap<string, Terms>;

/** Loaded on demand: they are most of the snapshot, and only a diagnosis needs them. */
export async function loadTerms(): Promise<TermsBySlug> {
  const file = await import("../../snapshot/terms.json", { with: { type: "json" } });
  return parseSnapshotFile("terms.json", file.default, termsSchema);
}
