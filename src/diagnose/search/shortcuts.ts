// Ways to rule work out before the matcher is asked. All have one contract: a shortcut may say yes
// wrongly, and never no. tests/diagnose/search_test.ts holds the shortcuts to a plain search.
import { append } from "../../base/collections.ts";
import type { Match, Passage } from "../text/passage.ts";
import { withStraightQuotes } from "../text/stems.ts";
import { TokenIndex } from "../text/token_index.ts";
import { Matcher, maxTokensOf } from "./matcher.ts";
import { type Pattern, Word } from "./pattern.ts";
import { EVERYWHERE, type Region, regionOf, tokensIn, tokensNear } from "./regions.ts";

/** Finds patterns in one passage. The matcher is asked only where the index has their words. */
export class Search {
  readonly index: TokenIndex;
  readonly matcher: Matcher;
  #lowerCaseText?: string;

  constructor(readonly passage: Passage) {
    this.index = new TokenIndex(passage);
    this.matcher = new Matcher(passage);
  }

  /** For what the index cannot find: a piece of a word. Offsets are those of the passage's text. */
  get lowerCaseText(): string {
    return this.#lowerCaseText ??= lowerCase(this.passage.text);
  }

  mayHave(words: readonly Word[]): boolean {
    for (const { key } of words) if (!this.index.has(key)) return false;
    return true;
  }

  /** In the order of the text. Matches that are wholly outside the region may be left out. */
  find(pattern: Pattern, region = EVERYWHERE): Match[] {
    if (!this.mayHave(pattern.words)) return [];
    return this.matcher.matchesAt(pattern, this.#startsOf(pattern, region));
  }

  findAny(patterns: readonly Pattern[], region = EVERYWHERE): Match[] {
    return patterns.flatMap((pattern) => this.find(pattern, region))
      .sort((a, b) => a.first - b.first);
  }

  /** `the ledger is locked` is tried at "the" only shortly before a "ledger", the rarest word. */
  #startsOf(pattern: Pattern, region: Region): readonly number[] {
    const { parts: [head], words } = pattern;
    if (!(head instanceof Word)) return [];
    if (words.length === 0) return this.#gluedStarts(head);
    const reach = maxTokensOf(pattern);
    const anchors = this.tokensNearAll(words, reach, region);
    if (anchors.length === 0) return anchors;
    const heads = head.isGlued ? this.#gluedStarts(head) : this.index.tokensWith(head.key);
    return tokensIn(heads, regionOf(anchors.map((at) => ({ from: at - reach, to: at + 1 }))));
  }

  /** The tokens of the rarest word that have each other word within `reach` tokens. */
  tokensNearAll(words: readonly Word[], reach: number, region = EVERYWHERE): number[] {
    const [rarest = [], ...others] = words.map(({ key }) => this.index.tokensWith(key))
      .sort((a, b) => a.length - b.length);
    return others.reduce<number[]>(
      (kept, tokens) => tokensNear(kept, tokens, reach, reach),
      tokensIn(rarest, region, reach),
    );
  }

  /** `TS<number>` may start within "TS2304", so each token of a row that has "ts" is tried. */
  #gluedStarts({ text, key }: Word): number[] {
    const { passage } = this;
    const rowIndexes = new Set(
      this.index.tokensWith(key).map((token) => passage.rowIndexOf(token)),
    );
    return passage.rows.flatMap((row, index) => {
      if (!rowIndexes.has(index) && !row.text.toLowerCase().includes(text)) return [];
      const first = passage.firstTokenOf(index);
      return Array.from({ length: passage.firstTokenOf(index + 1) - first }, (_, at) => first + at);
    });
  }
}

/** With straight quotes, and as long as the text: "İ" would become two characters. */
export function lowerCase(text: string): string {
  return withStraightQuotes(text).replaceAll("İ", "I").toLowerCase();
}

/** Some words that a text must all have. With no words, any text will do. */
export type Need = readonly Word[];

/** Chooses, from thousands of messages or bugs, the few that a passage may show. */
export class Shortlist<T> {
  readonly #always: number[] = [];
  /** Each need is filed under one of its words, so a passage without that word costs nothing. */
  readonly #byKey = new Map<number, { index: number; need: Need }[]>();

  /** A thing is chosen if any one of its needs is met. */
  constructor(private readonly things: readonly T[], needsOf: (thing: T) => readonly Need[]) {
    const needs = things.map(needsOf);
    const uses = new Map<number, number>();
    for (const { key } of needs.flat(2)) uses.set(key, (uses.get(key) ?? 0) + 1);
    // The word that the fewest needs share, or else the longest, is likely the rarest in a text.
    const byRarity = (a: Word, b: Word): number =>
      (uses.get(a.key) ?? 0) - (uses.get(b.key) ?? 0) || b.text.length - a.text.length;
    needs.forEach((own, index) => {
      for (const need of own) {
        const [rarest] = need.toSorted(byRarity);
        if (rarest) append(this.#byKey, rarest.key, { index, need });
        else this.#always.push(index);
      }
    });
  }

  /** In the order in which the things were given. */
  chosenBy(...searches: Search[]): T[] {
    const chosen = new Set(this.#always);
    for (const search of searches) {
      this.#byKey.forEach((filed, key) => {
        if (!search.index.has(key)) return;
        for (const { index, need } of filed) if (search.mayHave(need)) chosen.add(index);
      });
    }
    return [...chosen].sort((a, b) => a - b).flatMap((index) => this.things[index] ?? []);
  }
}
