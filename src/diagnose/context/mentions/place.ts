/** Where a message was found, in the terms that a guess needs. Rows come without their prefixes. */
export interface Place {
  text: string;
  /** The part of `text` that the message covers. */
  start: number;
  end: number;
  /** The row so many rows below, or above if negative. Undefined past the reach of a guess. */
  near(rows: number): string | undefined;
  /** Set where the text is one failure of a report. */
  testName?: string;
  document(): "source file" | "changelog" | undefined;
}

/** One way in which a text has a message although the failure did not happen. */
export interface MentionKind {
  /** What a finding says of the mention. */
  note: string;
  /** Set for the kinds that are a test's name. */
  test?: "starts" | "ends";
  /** By name. */
  rules: Record<string, Rule>;
}

/** The example has the message "disk is full", and no other rule covers the example. */
export type Rule = readonly [example: string, covers: (place: Place) => boolean];

/**
 * A rule on the form of a row. The groups take the text that is only mentioned. The rest of the row
 * is the mark, and a message that includes the mark is meant.
 */
export function form(example: string, row: RegExp, applies?: (place: Place) => boolean): Rule {
  const covers = (place: Place): boolean =>
    (row.exec(place.text)?.indices ?? []).slice(1)
      .some((group) => group && group[0] <= place.start && place.end <= group[1]);
  return [example, (place) => covers(place) && (applies?.(place) ?? true)];
}

export function nearRow(rows: number, regExp: RegExp): (place: Place) => boolean {
  return (place) => regExp.test(place.near(rows) ?? "");
}

/** How many rows in one direction pass a test, counted from the next row until one fails. */
export function rowsWhile(
  place: Place,
  direction: 1 | -1,
  passes: (row: string) => boolean,
): number {
  for (let count = 0;; count++) {
    const row = place.near((count + 1) * direction);
    if (row === undefined || !passes(row)) return count;
  }
}

/** A string, a regular expression as an argument, or a comment. The ' of "can't" opens nothing. */
const NOT_CODE =
  /"(?:[^"\\]|\\.)*"?|(?<![a-z]{2})'(?:[^'\\]|\\.)*'?|`[^`]*`?|(?<=[(,] ?)\/[^/]+\/|(?<=^|\s)(?:#|\/\/|\/\*).*/gi;

/** Whether the message starts in the quotes or the comment of the code that starts at `from`. */
export function isInQuotesOrComment({ text, start }: Place, from = 0): boolean {
  return [...text.slice(from).matchAll(NOT_CODE)]
    .some(({ 0: found, index }) => from + index <= start && start < from + index + found.length);
}
