// A mention is a place that has a message although the failure did not happen. Every such guess is
// in this table. A guess makes a finding possible and never drops one, and in doubt no kind applies.
import type { Match, Passage } from "../../text/passage.ts";
import { REACH_ROWS } from "../../text/passages.ts";
import { withoutPrefix } from "../../text/prefixes.ts";
import type { Documents } from "../documents.ts";
import { ECHOED_COMMAND } from "./commands.ts";
import { EXPECTATION, LISTED_SOURCE } from "./listings.ts";
import type { MentionKind, Place } from "./place.ts";
import { CHANGELOG, QUOTED_IN_STATEMENT, SOURCE_FILE } from "./written.ts";
import { FAILED_TEST, PASSED_TEST, STARTED_TEST } from "./test_names.ts";

export const MENTION_KINDS: readonly MentionKind[] = [
  PASSED_TEST,
  STARTED_TEST,
  FAILED_TEST,
  LISTED_SOURCE,
  EXPECTATION,
  ECHOED_COMMAND,
  QUOTED_IN_STATEMENT,
  SOURCE_FILE,
  CHANGELOG,
];

export class Mentions {
  /** By row, the text without its prefix. */
  readonly #texts: (string | undefined)[];

  constructor(
    private readonly passage: Passage,
    private readonly documents: Documents,
    private readonly testName?: string,
  ) {
    this.#texts = new Array(passage.rows.length);
  }

  /** `index` is that of the match's row, or of the row that has the match's row as an alternative. */
  kindAt({ row, start, end }: Match, index: number, isExact = false): MentionKind | undefined {
    // An exact note is written for the name of a test.
    if (this.testName !== undefined && row.line === 1) return isExact ? undefined : FAILED_TEST;
    const text = withoutPrefix(row.text);
    const prefixLength = row.text.length - text.length;
    const place: Place = {
      text,
      // A message may start within the prefix, as "[INFO] Running" does.
      start: start - prefixLength,
      end: end - prefixLength,
      near: this.#neighborsOf(index),
      testName: isExact ? undefined : this.testName,
      document: () => this.documents.plainlyIn(index),
    };
    return MENTION_KINDS.find(({ rules }) =>
      Object.values(rules).some(([, covers]) => covers(place))
    );
  }

  /** A row that has only a prefix is a blank line, and is passed over as other blank lines are. */
  #neighborsOf(index: number): Place["near"] {
    const { rows } = this.passage;
    const textAt = (at: number): string => this.#texts[at] ??= withoutPrefix(rows[at]?.text ?? "");
    const sideOf = (step: number) => ({ step, at: index, texts: [textAt(index)] });
    const [above, below] = [sideOf(-1), sideOf(1)];
    return (count) => {
      const side = count < 0 ? above : below;
      while (side.texts.length <= Math.abs(count)) {
        const at = side.at + side.step;
        if (at < 0 || at >= rows.length || Math.abs(at - index) > REACH_ROWS) return undefined;
        side.at = at;
        if (textAt(at) !== "") side.texts.push(textAt(at));
      }
      return side.texts[Math.abs(count)];
    };
  }
}
