// Program output, code and prose are different evidence. This guesses which a row is.
import { type Row, stampLength } from "../text/rows.ts";
import { hasSentence, isCode, isOutput } from "../text/syntax.ts";

export type Kind = "prose" | "output" | "code";

export interface RowKind {
  kind: Kind;
  /** Where its prose starts: at 0, at the comment that ends a row of code, or nowhere. */
  proseFrom: number;
}

/** What a CI runner or a test runner says of itself, and the fences of Markdown. */
const FRAME =
  /^\s*(?:##\[(?:(?:end)?group|debug|error\]Process completed)|Error: Process completed with|shell: \S*sh\b|(?:plugins|rootdir|timeout[\w ]{0,10}): |(?:```|~~~)[\w+-]*$)/;
const PROMPT = /^\s*(?:>>>|\.\.\.|In ?\[\d*\]:|\$|irb\S*[>*]|php >|\w+=[#>]|\S+@\S+[$#%]) /;
export const COMMENT = /^\s*(?:#(?!\s?(?:include|define|if|endif|else|pragma)|!)|\/\/|\/\*|\*|-- )/;
export const TRAILING_COMMENT = /\s(?:#|\/\/|\/\*)\s/;
const HEADING = /^(?=.*(?:[a-z]{2} [a-z]{2}|[\u3041-\ud7a3]))[^\d=<>|+$]+$/i;
const MIN_BLOB_LENGTH = 24;
const BLOB = new RegExp(`(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{${MIN_BLOB_LENGTH},}={0,2}`, "g");
const MIN_BLOB_SWITCHES = 3;

export function unstamped(row: Row): string {
  return row.text.slice(stampLength(row));
}

/** Its text, with blanks for what is no evidence: a runner's own lines, a timestamp and base64. */
export function evidenceIn(row: Row): string {
  const text = unstamped(row);
  return FRAME.test(text) ? "" : withoutBlobs(text).padStart(row.text.length);
}

/** Whether `evidenceIn` keeps this character. It looks no further than the blanks around it. */
export function isEvidenceAt(row: Row, offset: number): boolean {
  const { text } = row;
  const stamp = stampLength(row);
  if (offset < stamp || FRAME.test(text.slice(stamp))) return false;
  const from = text.lastIndexOf(" ", offset) + 1;
  const field = text.slice(from, (text.indexOf(" ", offset) + 1) || undefined);
  return field.length < MIN_BLOB_LENGTH || withoutBlobs(field)[offset - from] !== " ";
}

/** Base64 and hashes switch from digits to letters far more often than a name or a path does. */
function withoutBlobs(text: string): string {
  return text.replace(
    BLOB,
    (run) =>
      (run.match(/\d[A-Za-z]/g)?.length ?? 0) >= MIN_BLOB_SWITCHES ? " ".repeat(run.length) : run,
  );
}

export function classify(row: Row, previous: Row): RowKind {
  const text = unstamped(row);
  const commentAt = COMMENT.test(text) ? -1 : text.search(TRAILING_COMMENT);
  const body = commentAt > 0 ? text.slice(0, commentAt).trimEnd() : text;
  const kind = PROMPT.test(body) ? "code" : kindOf(body, PROMPT.test(unstamped(previous)));
  if (kind === "prose") return { kind, proseFrom: 0 };
  const hasComment = kind === "code" && commentAt > 0;
  return { kind, proseFrom: hasComment ? row.text.length - text.length + commentAt : Infinity };
}

function kindOf(text: string, afterPrompt: boolean): Kind {
  if (isOutput(text) || FRAME.test(text)) return "output";
  if (COMMENT.test(text)) return "prose";
  if (!afterPrompt && isCode(text)) return "code";
  // Short of a sentence, it is a heading if it is only words, and else some value that was printed.
  return hasSentence(text) || (!afterPrompt && HEADING.test(text)) ? "prose" : "output";
}
