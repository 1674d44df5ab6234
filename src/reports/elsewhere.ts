import { firstIndexWhere } from "../base/collections.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Finding } from "../diagnose/finding.ts";
import { MAX_MESSAGE_LINES } from "../diagnose/messages/watch.ts";
import { bestOfEach } from "./failed_test.ts";
import type { Section } from "./section.ts";

const NOTE = "The message is in no failure of the report, but in a test that did not fail, an " +
  "earlier attempt or a suite's output.";
/** More lines than a message may span, so that no message joins two elements. */
const APART = "\n".repeat(MAX_MESSAGE_LINES + 2);

/** All the text of a report that belongs to no failure. Such text shows nothing for sure. */
export class Elsewhere {
  /** By element: the line at which its text starts in the diagnosis, and its line in the report. */
  readonly #starts: number[] = [];
  readonly #lines: number[] = [];
  #nextLine = 1;
  #ofLongTexts: Finding[] = [];

  constructor(private readonly diagnosis: Diagnosis) {}

  /** What is added next belongs to the element at this line of the report. */
  moveTo(line: number): void {
    if (line === this.#lines.at(-1)) return this.add("\n");
    this.add(APART);
    this.#starts.push(this.#nextLine);
    this.#lines.push(line);
  }

  add(text: string): void {
    this.diagnosis.write(text);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#nextLine++;
  }

  addSection({ held, findings }: Section, line: number): void {
    if (held !== "") {
      this.moveTo(line);
      this.add(held);
    }
    if (findings.length === 0) return;
    this.#ofLongTexts = bestOfEach([
      ...this.#ofLongTexts,
      ...findings.map((one) => ({ ...one, line })),
    ]);
  }

  end(): Finding[] {
    const own = this.diagnosis.end().map((finding) => {
      const element = firstIndexWhere(this.#starts, (start) => start > finding.line) - 1;
      return { ...finding, line: this.#lines[element] ?? 1 };
    });
    return bestOfEach([...own, ...this.#ofLongTexts])
      .map((finding) => ({
        ...finding,
        confidence: "possible",
        lines: undefined,
        doubt: { note: NOTE },
      }));
  }
}
