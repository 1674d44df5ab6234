// Every occurrence of a message in a passage, in both readings of its backslashes.
import { Passage, type Sighting } from "../text/passage.ts";
import type { Row } from "../text/rows.ts";
import type { TokenIndex } from "../text/token_index.ts";
import { findFragments } from "./fragments.ts";
import { findMessage } from "./match.ts";
import type { Word } from "../text/keys.ts";
import type { Pattern } from "./pattern.ts";

export interface Hit {
  line: number;
  lastLine: number;
  /** Where it starts and ends, as numbers that only order the hits of one reading of a line. */
  from: number;
  to: number;
  sighting: Sighting;
  /** What stands for it in the passage itself, where it is in a row's other reading. */
  standIn?: Sighting;
  isFragment: boolean;
}

/** More than a row has characters. */
const ROW_ORDER = 0x10000;

export class HitFinder {
  readonly #other: Passage;
  /** For each row of the other passage, the index of the row that it is another reading of. */
  readonly #origins: number[] = [];

  constructor(private readonly passage: Passage, otherIndex: TokenIndex) {
    const rows: Row[] = [];
    let [ownFrom, ownTo] = [0, 0];
    for (const [index, { otherReading = [], repeats }] of passage.rows.entries()) {
      for (const row of otherReading) {
        row.repeats = repeats;
        rows.push(row);
        this.#origins.push(index);
      }
      if (index < passage.ownFrom) ownFrom = rows.length;
      if (index < passage.ownTo) ownTo = rows.length;
    }
    this.#other = new Passage(rows, otherIndex, ownFrom, ownTo);
  }

  mayHave(word: Word): boolean {
    return this.passage.mayHaveWord(word) || this.#other.mayHaveWord(word);
  }

  /** False for most messages, at little cost. Only a fragment's first and last word may be missing. */
  mayHaveAny(patterns: readonly Pattern[]): boolean {
    for (const pattern of patterns) {
      if (hasInnerKeys(pattern, this.passage) || hasInnerKeys(pattern, this.#other)) return true;
    }
    return false;
  }

  /** A line that repeats has a hit for each time. */
  find(pattern: Pattern): Hit[] {
    const hits = this.#findIn(this.passage, pattern);
    if (this.#other.count === 0) return hits;
    const lines = new Set(hits.flatMap(({ line, isFragment }) => isFragment ? [] : line));
    return hits.concat(this.#findIn(this.#other, pattern).filter(({ line }) => !lines.has(line)));
  }

  #findIn(passage: Passage, pattern: Pattern): Hit[] {
    const hits: Hit[] = [];
    const add = (sighting: Sighting, isFragment: boolean): void => {
      const { row, start, last } = sighting;
      const lastRow = passage.rowOf(last);
      const moreLines = lastRow.line - row.line;
      // The rows of the other reading follow one another, even where their lines do not.
      if (passage === this.#other && moreLines > 1) return;
      const from = row.serial * ROW_ORDER + start;
      const to = lastRow.serial * ROW_ORDER + passage.endOf(last);
      const standIn = passage === this.#other ? this.#standInFor(sighting) : undefined;
      for (const line of [row.line, ...row.repeats ?? []]) {
        hits.push({ line, lastLine: line + moreLines, from, to, sighting, standIn, isFragment });
      }
    };
    for (const sighting of findMessage(pattern, passage)) add(sighting, false);
    for (const sighting of findFragments(pattern, passage)) add(sighting, true);
    return hits;
  }

  #standInFor({ first }: Sighting): Sighting {
    const index = this.#origins[this.#other.rowIndexOf(first)] ?? 0;
    const last = this.passage.firstTokenOf(index + 1) - 1;
    return this.passage.sighting(last, last);
  }
}

function hasInnerKeys({ keys, innerKeys, innerPair, span }: Pattern, passage: Passage): boolean {
  if (innerKeys.length === 0) return keys.length === 0 || keys.some((key) => passage.mayHave(key));
  if (!innerPair) return passage.tokensNearAll(innerKeys, span).length > 0;
  return passage.rarestOf(innerKeys) !== undefined && passage.hasPair(innerPair);
}

export function compareHits(a: Hit, b: Hit): number {
  return a.line - b.line || a.from - b.from;
}

export function isAfter(hit: Hit, earlier: Hit): boolean {
  if (hit.line !== earlier.lastLine) return hit.line > earlier.lastLine;
  return Boolean(hit.standIn) === Boolean(earlier.standIn) && hit.from >= earlier.to;
}
