// A message that is only quoted shows no failure. In doubt, it is not taken to be.
import type { Doubt } from "../finding.ts";
import type { Match } from "../text/passage.ts";
import { CODE_ENDING, isOutput } from "../text/syntax.ts";
import { unstamped } from "./styles.ts";
import type { Surroundings } from "../signs/surroundings.ts";

const KEYWORDS = "raise|throw|return|assert|echo|printf?|puts|die|warn|abort|fail|bail|croak";
const CALLS =
  "e?print\\w*|write\\w*|log|trace|debug|info|warn\\w*|error|errorf|fatal\\w*|panic\\w*|bail|anyhow|fail|exit|f?puts|fprintf|perror|exception|critical";
/** Up to the first quote of a statement that prints or throws. */
const STATEMENT = new RegExp(
  String
    .raw`(?:^|[{;] |\|\| |&& |\bthen |^\s*if\b[^"'\`]{1,200}[):] )\s*(?:(?:${KEYWORDS}) (?:-\w+ |>&2 |new |[^"'\`]{0,100}[(,] ?|\$|[a-z]{1,2}(?=["']))*|(?:[\w$]+(?:\.|::|->))*(?:${CALLS})!?\((?:[\w.]+, )?[a-z]{0,2})(?=["'\`]|$)`,
  "i",
);
/** What a pager, a test runner or `grep -n` puts before a line of code. */
const GUTTER = /^\s*>?\s*(?:\d+\s*[|:]\s)?/;
const STRING = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|`[^`]*`?/g;

export function quotationDoubt(message: Match, surroundings: Surroundings): Doubt | undefined {
  if (isInStatement(message, surroundings)) {
    return { note: "The message is in the quotes of code that would print or throw it." };
  }
  const document = surroundings.documents.plainlyIn(surroundings.passage.rowIndexOf(message.first));
  return document && { note: `The message is in what looks like ${document}.` };
}

function isInStatement({ first, row, start }: Match, { passage }: Surroundings): boolean {
  const text = unstamped(row).replace(GUTTER, "");
  const offset = start - (row.text.length - text.length);
  const quoted = [...text.matchAll(STRING)]
    .find(({ 0: string, index }) => index < offset && offset < index + string.length);
  if (!quoted || isOutput(text)) return false;
  if (STATEMENT.test(text.slice(0, quoted.index + 1))) return true;
  if (/^[\w ]+\(\) ?\{/.test(text) && CODE_ENDING.test(text)) return true;
  // The string may have a row of its own, under the call.
  const previous = unstamped(passage.rowAt(passage.rowIndexOf(first) - 1));
  return quoted.index <= 2 && previous.endsWith("(") && STATEMENT.test(previous);
}
