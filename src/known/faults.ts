// What is wrong with notes, in words for their author.
import { cutEnd } from "../base/text.ts";
import type { Notes } from "./schema.ts";

/** What a fault names when it is about no one field. */
export const WHOLE_FILE = "(file)";
const MAX_FIELD_LENGTH = 120;

export interface Fault {
  field: string;
  text: string;
}

/** Notes, or at least one fault. */
export type Parsed = { notes: Notes; faults?: undefined } | { notes?: undefined; faults: Fault[] };

export function wholeFault(text: string): Parsed {
  return { faults: [{ field: WHOLE_FILE, text }] };
}

export function fieldAt(path: readonly PropertyKey[]): string {
  return cutEnd(path.map(String).join("."), MAX_FIELD_LENGTH) || WHOLE_FILE;
}
