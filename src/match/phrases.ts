import { append } from "./collections.ts";
import { forEachWord, type Word } from "./words.ts";

const MAX_TERM_LENGTH = 100;
/** In a term, this stands for any one word or number. */
const ANY_WORD = "…";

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
    const extend = (step: string): void => {
      const next = phrase.next ??= new Map<string, Phrase>();
      phrase = next.get(step) ?? {};
      next.set(step, phrase);
    };
    for (const [index, stretch] of term.slice(0, MAX_TERM_LENGTH).split(ANY_WORD).entries()) {
      if (index > 0) extend(ANY_WORD);
      forEachWord(stretch, ({ text }) => extend(text));
    }
    phrase.isTerm = true;
    this.#byTerm.set(term, phrase);
    return phrase;
  }

  find(text: string): Sightings {
    const sightings = new Map<Phrase, Word[]>();
    const advance = (begun: Phrase[], step: string, word: Word): Phrase[] => {
      const continued = [this.#root];
      const reach = (phrase?: Phrase): void => {
        if (phrase?.isTerm) append(sightings, phrase, word);
        if (phrase?.next) continued.push(phrase);
      };
      const isWord = /^\w/.test(step);
      for (const { next } of begun) {
        reach(next?.get(step));
        if (isWord) reach(next?.get(ANY_WORD));
      }
      return continued;
    };

    let begun = [this.#root];
    forEachWord(text, (word) => {
      const afterParts = word.parts?.reduce((open, part) => advance(open, part, word), begun);
      begun = advance(begun, word.text, word);
      if (afterParts) begun = [...new Set([...begun, ...afterParts])];
    });
    return sightings;
  }
}
