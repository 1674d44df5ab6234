import type { Notes } from "../../known/schema.ts";
import { partsOf, startingWith, whyRuledOut } from "../../known/versions.ts";
import type { Doubt } from "../finding.ts";
import type { Passage, Sighting } from "../text/passage.ts";
import type { Measure, Reading } from "./reading.ts";

/** "PHP 8.5.9", "pandas==2.1", `regex = "1.8"`, "python3.11", "Ruby version: v3.2". */
const NAME_AND_VERSION =
  /(?<![\w-])([a-z][a-z_-]{0,40}?)(?: crate| version)?[ "'`*:=@/v-]{0,5}(\d{1,4}(?:\.\d{1,4}){1,2})(?![\d+]|\.\d)/gi;

/** Where a passage names a version of the bug's package: one that may have the bug, or cannot. */
export interface NamedVersions {
  open: Sighting[];
  ruledOut: (Sighting & Doubt)[];
}

export function namedVersions(notes: Notes, passage: Passage): NamedVersions {
  const versions: NamedVersions = { open: [], ruledOut: [] };
  if (!notes.affects || !(notes.fixed_in || notes.affects.from)) return versions;
  const names = notes.affects.names.map((name) => name.toLowerCase());
  for (const at of passage.rows.keys()) {
    const text = passage.lowerCaseRow(at);
    if (!names.some((name) => text.includes(name))) continue;
    for (
      const { 0: whole, 1: name = "", 2: version = "", index } of text.matchAll(NAME_AND_VERSION)
    ) {
      if (!names.includes(name)) continue;
      const sighting = passage.sightingOf(at, index, index + whole.length);
      const { reason, caveat = "" } = whyRuledOut(notes, startingWith(partsOf(version))) ?? {};
      const note = `${reason}, and the text names ${version}. ${caveat}`.trim();
      if (reason) versions.ruledOut.push({ ...sighting, note });
      else versions.open.push(sighting);
    }
  }
  return versions;
}

/** What to say when each version that is named within reach is one without the bug. */
export function versionDoubt(
  { open, ruledOut }: NamedVersions,
  center: Sighting,
  reading: Reading,
  measure: Measure,
  reach: number,
): Doubt | undefined {
  const named = reading.closest(ruledOut, center, measure, reach);
  return named && !reading.closest(open, center, measure, reach) ? { note: named.note } : undefined;
}
