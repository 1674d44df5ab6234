import * as z from "zod";
import capture from "../../snapshot/capture.json" with { type: "json" };
import catalog from "../../snapshot/recipes.json" with { type: "json" };
import { slugSchema } from "./schemas.ts";

/** The site as it was on one day. It is parsed like the site's own files, when first needed. */
export interface Snapshot {
  as_of: string;
  catalog: unknown;
  verdicts: Readonly<Record<string, unknown>>;
}

export const bundledSnapshot: Snapshot = { ...capture, catalog };

/** Reads one of this project's own files, which have a value for each slug. */
export function parseSnapshotFile<T>(
  name: string,
  json: unknown,
  schema: z.ZodType<T>,
): Map<string, T> {
  const parsed = z.record(slugSchema, schema).safeParse(json);
  if (parsed.success) return new Map(Object.entries(parsed.data));
  throw new Error(`Cannot read snapshot/${name}:\n${z.prettifyError(parsed.error)}`);
}
