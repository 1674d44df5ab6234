import { remembered } from "../base/collections.ts";
import type { Word } from "./text/keys.ts";

/** Things that need a look only where a text has one of their words, as most are rare. */
export class Triggered<T> {
  readonly #all: T[] = [];
  /** By a word's text: the indexes of the things that have it. */
  readonly #byWord = new Map<string | undefined, { word?: Word; indexes: number[] }>();

  /** Undefined for a word means that any text may do. */
  add(thing: T, words: readonly (Word | undefined)[]): void {
    const index = this.#all.push(thing) - 1;
    for (const word of words) {
      remembered(this.#byWord, word?.text, () => ({ word, indexes: [] })).indexes.push(index);
    }
  }

  /** In the order that they were added in. */
  wantedBy(mayHave: (word: Word) => boolean): T[] {
    const wanted = new Set<number>();
    for (const { word, indexes } of this.#byWord.values()) {
      if (!word || mayHave(word)) { for (const index of indexes) wanted.add(index); }
    }
    return [...wanted].sort((a, b) => a - b).flatMap((index) => this.#all[index] ?? []);
  }
}
