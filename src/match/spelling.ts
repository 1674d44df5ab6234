import { append } from "./collections.ts";

const END_LENGTH = 3;
const MIN_LENGTH = 2 * END_LENGTH;

/** Whether exactly one insertion, deletion or substitution turns one word into the other. */
function oneEditApart(a: string, b: string): boolean {
  if (a.length < b.length) return oneEditApart(b, a);
  if (a.length - b.length > 1 || a === b) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  return a.slice(same + 1) === b.slice(a.length === b.length ? same + 1 : same);
}

/** Whether someone who typed one word may have meant the other. */
export function resembles(typed: string, known: string): boolean {
  if (known.startsWith(typed)) return true;
  if (Math.min(typed.length, known.length) < 4) return false;
  return typed.startsWith(known) || oneEditApart(typed, known) || oneSwapApart(typed, known);
}

function oneSwapApart(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/**
 * Finds the words of six or more characters that are one edit from another such word.
 * One edit cannot touch both the first three characters and the last three, so only words that
 * share one of those ends are compared.
 */
export class SpellingIndex {
  readonly #byStart = new Map<string, string[]>();
  readonly #byEnd = new Map<string, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      if (word.length < MIN_LENGTH) continue;
      append(this.#byStart, word.slice(0, END_LENGTH), word);
      append(this.#byEnd, word.slice(-END_LENGTH), word);
    }
  }

  neighbors(word: string): string[] {
    if (word.length < MIN_LENGTH) return [];
    return [this.#byStart.get(word.slice(0, END_LENGTH)), this.#byEnd.get(word.slice(-END_LENGTH))]
      .flatMap((candidates = []) => candidates.filter((other) => oneEditApart(word, other)));
  }
}
