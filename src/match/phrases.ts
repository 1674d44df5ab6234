import { append } from "./collections.ts";
import { forEachWord, type Word, wordsOf } from "./words.ts";

const MAX_PHRASE_WORDS = 16;

/** A node of the trie, which stands for the words that lead to it. */
export interface Phrase {
  next?: Map<string, Phrase>;
  isTerm?: true;
}

/** For each phrase that a text holds, the last word of each occurrence, in order. */
export type Sightings = ReadonlyMap<Phrase, readonly Word[]>;

/** Finds any number of phrases in one pass over a text. */
export class PhraseFinder {
  readonly #root: Phrase = {};
  readonly #byTerm = new Map<string, Phrase>();

  add(term: string): Phrase {
    const known = this.#byTerm.get(term);
    if (known) return known;
    let phrase = this.#root;
    for (const word of wordsOf(term).slice(0, MAX_PHRASE_WORDS)) {
      const next = phrase.next ??= new Map<string, Phrase>();
      phrase = next.get(word) ?? {};
      next.set(word, phrase);
    }
    phrase.isTerm = true;
    this.#byTerm.set(term, phrase);
    return phrase;
  }

  find(text: string): Sightings {
    const sightings = new Map<Phrase, Word[]>();
    let open = [this.#root];
    forEachWord(text, (word) => {
      const continued = [this.#root];
      for (const { next } of open) {
        const phrase = next?.get(word.text);
        if (phrase?.isTerm) append(sightings, phrase, word);
        if (phrase?.next) continued.push(phrase);
      }
      open = continued;
    });
    return sightings;
  }
}
