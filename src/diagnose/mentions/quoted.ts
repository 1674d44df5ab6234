// A script or a snippet holds the messages that it would print.
import { CODE_ENDING, isOutput } from "../text/syntax.ts";
import type { MentionKind, Place } from "./place.ts";

const KEYWORDS = "raise|throw|return|assert|echo|printf?|puts|die|warn|abort|fail|bail|croak|grep";
const CALLS =
  "e?print\\w*|write\\w*|log|trace|debug|info|warn\\w*|error|errorf|fatal\\w*|panic\\w*|bail|anyhow|fail|exit|f?puts|fprintf|perror|exception|critical";
/** Up to the first quote of a statement that prints or throws. */
const STATEMENT = new RegExp(
  String
    .raw`(?:^|[{;] |\|\| |&& |\bthen |^\s*if\b[^"'\`]{1,200}[):] )\s*(?:(?:${KEYWORDS}) (?:-\w+ |>&2 |new |[^"'\`]{0,100}[(,] ?|\$|[a-z]{1,2}(?=["']))*|(?:[\w$]+(?:\.|::|->))*(?:${CALLS})!?\((?:[\w.]+, )?[a-z]{0,2})(?=["'\`]|$)`,
  "i",
);
/** What a pager, a diff, `cat -n` or `grep -rn` puts before a line of code. */
const GUTTER =
  /^(?:[\w./-]+\.\w+(?:(?::\d+:|-\d+-)(?! \S)|:(?=\s\s|\t))|\d+:|[+-](?=\s\s|\t))?\s*>?\s*(?:\d+(?:\s*[|:]\s|\t)\s*)?/;
const STRING = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|`[^`]*`?/g;

export const QUOTED_IN_STATEMENT: MentionKind = {
  note: "The message is in the quotes of code that would print or throw it.",
  covers: isInStatement,
  examples: [
    'if (!room) throw new Error("disk is full");',
    'src/save.ts:12:  throw new Error("disk is full");',
    "df -h | tail -1 || echo 'disk is full'",
    'raise OSError(\n    "disk is full")',
  ],
  lookalikes: [
    "save.sh:3: warn 'disk is full'",
    "Error: command failed with 'disk is full'",
    'level=error msg="disk is full"',
  ],
};

function isInStatement(place: Place): boolean {
  const text = place.text.replace(GUTTER, "");
  const offset = place.start - (place.text.length - text.length);
  const quoted = [...text.matchAll(STRING)]
    .find(({ 0: string, index }) => index < offset && offset < index + string.length);
  if (!quoted || isOutput(text)) return false;
  if (STATEMENT.test(text.slice(0, quoted.index + 1))) return true;
  if (/^[\w ]+\(\) ?\{/.test(text) && CODE_ENDING.test(text)) return true;
  // The string may have a row of its own, under the call.
  const previous = place.near(-1) ?? "";
  return quoted.index <= 2 && previous.endsWith("(") && STATEMENT.test(previous);
}
