import type { Environment } from "../base/settings.ts";
import type { Output } from "../base/streams.ts";
import { harmless, oneLine } from "../base/text.ts";

const WIDTH = 80;
const LABEL_WIDTH = 12;
const EMPHASES = { bold: 1, red: 31, green: 32, yellow: 33 } as const;
// A `code span` stays on one line, so that it can be copied.
const UNBREAKABLE = /(?:`[^`]*`|\S)+/g;

export type Emphasis = keyof typeof EMPHASES;

/** Writes for a person. Whatever it is given is only text: control characters are dropped. */
export class Page {
  readonly #color: boolean;

  constructor(private readonly output: Output, env: Environment) {
    this.#color = output.isTerminal && !env.NO_COLOR;
  }

  blank(): void {
    this.#write("\n");
  }

  heading(text: string, emphasis: Emphasis = "bold"): void {
    for (const line of wrap(text)) this.#write(`${this.#paint(line, emphasis)}\n`);
  }

  /** Wrapped text. Lines after the first hang under the end of `lead`. */
  text(text: string, lead = "", leadEmphasis?: Emphasis): void {
    const plainLead = harmless(lead);
    const lines = wrap(text, WIDTH - plainLead.length).join(`\n${" ".repeat(plainLead.length)}`);
    this.#write(`${this.#paint(plainLead, leadEmphasis)}${lines}\n`);
  }

  /** A labelled value, if there is one. A long link gets a line of its own. */
  field(label: string, value: string | undefined): void {
    if (!value) return;
    if (!value.includes(" ") && value.length > WIDTH - LABEL_WIDTH) this.literal(label, value);
    else this.text(value, label.padEnd(LABEL_WIDTH), "bold");
  }

  /** A labelled value on one line, however long it is. */
  longField(label: string, value: string): void {
    this.#write(`${this.#paint(label.padEnd(LABEL_WIDTH), "bold")}${oneLine(value)}\n`);
  }

  /** A labelled command or file, if there is one, never wrapped. */
  literal(label: string, value: string | undefined): void {
    if (!value) return;
    this.heading(label);
    this.verbatim(value, 2);
  }

  verbatim(text: string, indent: number): void {
    if (text) {
      this.#write(`${harmless(text).trimEnd().replace(/^(?=.)/gm, " ".repeat(indent))}\n`);
    }
  }

  #write(text: string): void {
    this.output.write(withoutRunnerCommands(text));
  }

  #paint(text: string, emphasis?: Emphasis): string {
    return this.#color && emphasis ? `\x1b[${EMPHASES[emphasis]}m${text}\x1b[0m` : text;
  }
}

/** For a line that is written without a page. */
export function plainLine(text: string): string {
  return withoutRunnerCommands(oneLine(text));
}

/** CI services obey `::` at the start of a line, and `##[` or its kin anywhere. A blank ends that. */
export function withoutRunnerCommands(text: string): string {
  return text.replace(/^[^\S\n]*:(?=:)|##(?=(?:vso|teamcity)?\[)/gim, "$& ");
}

export function wrap(text: string, width = WIDTH): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of harmless(text).replace(/\s+/g, " ").match(UNBREAKABLE) ?? []) {
    if (line && line.length + 1 + word.length > width) {
      lines.push(line);
      line = word;
    } else line = line ? `${line} ${word}` : word;
  }
  return [...lines, line];
}
