// What a text has to say for one bug.
import { evidenceOf, excerptOf } from "./text/quotes.ts";
import type { Sighting } from "./text/passage.ts";

const MAX_LINES = 10;

/** What keeps a finding from being likely. */
export interface Doubt {
  note: string;
  /** The name of the sign against, if it is one. */
  sign?: string;
}

interface Weight {
  confidence: "likely" | "possible";
  /** Orders the cases of one confidence: how many signs were seen. */
  strength: number;
}

/** What one spot of a text has to say. */
export interface Case extends Weight {
  line: number;
  /** The strongest first. */
  sightings: [Sighting, ...Sighting[]];
  doubt?: Doubt;
}

export interface Finding extends Weight {
  slug: string;
  line: number;
  evidence: string[];
  excerpt: string;
  lines?: number[];
  doubt?: Doubt;
}

/** A message outweighs any number of signs. */
export const MESSAGE_STRENGTH = 100;

/** The likely first, then the strongest, then the earliest. */
export function compareCases(a: Weight & { line: number }, b: Weight & { line: number }): number {
  return Number(b.confidence === "likely") - Number(a.confidence === "likely") ||
    b.strength - a.strength || a.line - b.line;
}

/** Keeps the best case for one bug, and the first lines that show its messages or its code. */
export class Tally {
  #best?: Case;
  readonly #lines = { message: new Array<number>(), code: new Array<number>() };

  /** Whether no sign can change the finding any more. */
  get hasSureMessage(): boolean {
    return this.#best?.confidence === "likely" && this.#best.strength === MESSAGE_STRENGTH;
  }

  /** Whether nothing further down can change it. */
  get isComplete(): boolean {
    return this.hasSureMessage && this.#lines.message.length === MAX_LINES;
  }

  add(found: Case): void {
    if (!this.#best || compareCases(found, this.#best) < 0) this.#best = found;
  }

  addLine(of: "message" | "code", line: number): void {
    const lines = this.#lines[of];
    if (line > (lines[MAX_LINES - 1] ?? Infinity) || lines.includes(line)) return;
    this.#lines[of] = [...lines, line].sort((a, b) => a - b).slice(0, MAX_LINES);
  }

  finding(slug: string): Finding | undefined {
    if (!this.#best) return undefined;
    const { sightings, ...rest } = this.#best;
    const lines = this.#lines[rest.strength === MESSAGE_STRENGTH ? "message" : "code"];
    return {
      slug,
      ...rest,
      evidence: evidenceOf(sightings),
      excerpt: excerptOf(sightings[0]),
      lines: lines.length > 1 ? lines : undefined,
    };
  }
}
