import type { Notes } from "../../known/schema.ts";
import { partsOf, startingWith, whyRuledOut } from "../../known/versions.ts";
import type { Doubt } from "../finding.ts";
import { lowerCase } from "../search/shortcuts.ts";
import type { Match, Passage } from "../text/passage.ts";

/** "PHP 8.5.9", "pandas==2.1", `regex = "1.8"`, "python3.11", "Ruby version: v3.2". */
const NAME_AND_VERSION =
  /(?<![\w-])((?:@[\w.-]{1,40}\/)?[a-z][a-z_-]{0,40}?)(?: crate| version)?[ "'`*:=@/v-]{0,5}(\d{1,4}(?:\.\d{1,4}){1,2})(?![\d+]|\.\d)/gi;

/** Where a passage names a version of the bug's package: one that may have the bug, or cannot. */
export interface NamedVersions {
  open: Match[];
  ruledOut: (Match & Doubt)[];
}

export function namedVersions(notes: Notes, passage: Passage): NamedVersions {
  const versions: NamedVersions = { open: [], ruledOut: [] };
  if (!notes.affects || !(notes.fixed_in || notes.affects.from)) return versions;
  const names = notes.affects.names.map((name) => name.toLowerCase());
  for (const at of passage.rows.keys()) {
    const text = lowerCase(passage.rowAt(at).text);
    if (!names.some((name) => text.includes(name))) continue;
    for (
      const { 0: whole, 1: name = "", 2: version = "", index } of text.matchAll(NAME_AND_VERSION)
    ) {
      if (!names.includes(name)) continue;
      const match = passage.matchIn(at, index, index + whole.length);
      const { reason, caveat = "" } = whyRuledOut(notes, startingWith(partsOf(version))) ?? {};
      const note = `${reason}, and the text names ${version}. ${caveat}`.trim();
      if (reason) versions.ruledOut.push({ ...match, note });
      else versions.open.push(match);
    }
  }
  return versions;
}
