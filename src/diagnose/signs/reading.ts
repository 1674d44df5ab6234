import { firstIndexWhere } from "../../base/collections.ts";
import type { Passage, Sighting } from "../text/passage.ts";
import { REACH_ROWS } from "../text/passages.ts";
import { extend, type Region } from "../text/spans.ts";
import { Documents } from "./documents.ts";
import { classify, evidenceIn, isEvidenceAt, type Kind, type RowKind } from "./kinds.ts";
import { findTerms, type Term } from "./terms.ts";

/** How far apart, in words of prose, the signs of one report may be. */
export const REACH = 200;
/** A row of code or output is as long as this many words of prose, and no row is shorter. */
const WORDS_PER_ROW = 3;
const MAX_SENTENCE_WORDS = 40;
const FULL_STOP = /[.!?] |。/;

/** How far apart two tokens are, the earlier first. */
export type Measure = (from: number, to: number) => number;

/** A passage as the word rules see it. Each guess about a row is made only when it is needed. */
export class Reading {
  readonly documents: Documents;
  readonly #kinds: (RowKind | undefined)[];
  readonly #evidence: (string | undefined)[];
  /** In words of prose; 0 until it is known. */
  readonly #lengths: Float32Array;

  constructor(readonly passage: Passage) {
    const { rows } = passage;
    this.documents = new Documents(rows, (index) => this.rowKind(index).kind);
    this.#kinds = new Array(rows.length);
    this.#evidence = new Array(rows.length);
    this.#lengths = new Float32Array(rows.length);
  }

  rowKind(index: number): RowKind {
    const { passage } = this;
    return this.#kinds[index] ??= classify(passage.rowAt(index), passage.rowAt(index - 1));
  }

  kindOf({ first, start }: Sighting): Kind {
    const { kind, proseFrom } = this.rowKind(this.passage.rowIndexOf(first));
    return start >= proseFrom ? "prose" : kind;
  }

  /** A row's text, with blanks for what is no evidence. */
  evidenceIn(index: number): string {
    return this.#evidence[index] ??= evidenceIn(this.passage.rowAt(index));
  }

  /** Where any of the terms occurs as evidence in a region, in the order of the text. */
  find(terms: readonly Term[], region: Region): Sighting[] {
    return findTerms(terms, this.passage, region).filter((one) => this.isEvidence(one));
  }

  /** All that is in reach of some sightings. Most of a log is near none, and need not be read. */
  around(sightings: readonly Sighting[]): Region {
    const { passage } = this;
    const region: { from: number; to: number }[] = [];
    for (const { first, last } of sightings.toSorted((a, b) => a.first - b.first)) {
      const from = passage.firstTokenOf(Math.max(0, passage.rowIndexOf(first) - REACH_ROWS));
      const to = passage.firstTokenOf(passage.rowIndexOf(last) + REACH_ROWS + 1);
      extend(region, from, to);
    }
    return region;
  }

  /** Where a pattern of our own occurs, each time with what its first group took. */
  match(pattern: RegExp, rowIndexes: Iterable<number>): { sighting: Sighting; value: string }[] {
    return [...rowIndexes].flatMap((at) =>
      [...this.evidenceIn(at).matchAll(pattern)].map(({ 0: text, 1: value = "", index }) => (
        { sighting: this.passage.sightingOf(at, index, index + text.length), value }
      ))
    ).filter(({ sighting }) => !this.#isAside(sighting));
  }

  isEvidence(sighting: Sighting): boolean {
    const { row, start } = sighting;
    // "non-local" is not "local".
    const isNegated = start > 0 && row.text[start - 1] === "-" &&
      /^non$/i.test(row.text.substring(start - 4, start - 1));
    return !isNegated && isEvidenceAt(row, start) && !this.#isAside(sighting);
  }

  #isAside(sighting: Sighting): boolean {
    const index = this.passage.rowIndexOf(sighting.first);
    return this.documents.isAside(index) && this.kindOf(sighting) !== "code";
  }

  /** Of sightings in the order of the text, the closest to `target`, if it is within `reach`. */
  closest<T extends Sighting>(
    sightings: readonly T[],
    target: Sighting,
    measure: Measure,
    reach: number,
  ): T | undefined {
    const index = firstIndexWhere(sightings, ({ first }) => first >= target.first);
    const [before, after] = [index > 0 ? sightings[index - 1] : undefined, sightings[index]];
    const back = before ? this.apart(before, target, measure) : Infinity;
    const ahead = after ? this.apart(target, after, measure) : Infinity;
    if (Math.min(back, ahead) > reach) return undefined;
    return back < ahead ? before : after;
  }

  /** From the end of one sighting to the start of a later one. */
  apart({ last }: Sighting, { first }: Sighting, measure: Measure): number {
    if (first <= last) return 0;
    return this.inRows(last, first) > REACH_ROWS ? Infinity : measure(last, first);
  }

  readonly inRows: Measure = (from, to) =>
    this.passage.rowIndexOf(to) - this.passage.rowIndexOf(from);

  readonly inWords: Measure = (from, to) => this.passage.wordsBetween(from, to);

  /** As `inWords`, but with each row of code or output counted as short. */
  readonly inProseWords: Measure = (from, to) => {
    const [fromRow, toRow] = [this.passage.rowIndexOf(from), this.passage.rowIndexOf(to)];
    let words = this.proseWordsBefore(to, toRow) - this.proseWordsBefore(from, fromRow);
    for (let index = fromRow; index < toRow; index++) words += this.#lengthOf(index);
    return words;
  };

  /** 0 within one sentence of prose, and else 1. */
  readonly inSentences: Measure = (from, to) => {
    const { passage } = this;
    const isOneSentence = this.inRows(from, to) === 0 &&
      this.inWords(from, to) <= MAX_SENTENCE_WORDS &&
      !FULL_STOP.test(passage.rowOf(from).text.slice(passage.startOf(from), passage.startOf(to))) &&
      passage.startOf(from) >= this.rowKind(passage.rowIndexOf(from)).proseFrom;
    return isOneSentence ? 0 : 1;
  };

  /** Within its row. */
  proseWordsBefore(token: number, rowIndex: number): number {
    const { proseFrom } = this.rowKind(rowIndex);
    if (proseFrom === Infinity) return 0;
    const first = this.passage.tokenAt(rowIndex, proseFrom);
    return first < token ? this.inWords(first, token) : 0;
  }

  #lengthOf(index: number): number {
    return this.#lengths[index] ||= Math.max(
      WORDS_PER_ROW,
      this.proseWordsBefore(this.passage.firstTokenOf(index + 1), index),
    );
  }
}
