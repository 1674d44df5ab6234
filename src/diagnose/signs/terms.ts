// The terms of signs. Their placeholders are narrower than a message's: one name, or only digits.
import { remembered } from "../../base/collections.ts";
import { WORD_LISTS } from "../../known/word_lists.ts";
import { type Passage, type Sighting } from "../text/passage.ts";
import { type Region, regionBefore, thoseIn } from "../text/spans.ts";
import {
  ANY_NAME,
  ANY_NUMBER,
  GAP,
  isPlaceholder,
  type Placeholder,
  spanOf,
  stretchesOf,
} from "../text/steps.ts";
import { isInName, wordsOf } from "../text/tokens.ts";
import { Word } from "../text/keys.ts";

export interface Term {
  /** The words, symbols and placeholders that a text must have, in order. */
  steps: readonly (Word | Placeholder)[];
  /** Of its words and symbols. The longest comes first, as it is likely the rarest. */
  keys: readonly number[];
  longest?: Word;
  /** A match has at most this many tokens. */
  span: number;
}

/** Compiles each term once, however many signs have it. */
export class Terms {
  readonly #byText = new Map<string, Term>();

  /** With those of a shared word list in place of its name. */
  of(texts: readonly string[] = []): Term[] {
    return texts.flatMap((text) => WORD_LISTS.get(text) ?? text)
      .map((text) => remembered(this.#byText, text, () => compileTerm(text)));
  }
}

function compileTerm(text: string): Term {
  const steps = stretchesOf(text).flatMap((stretch): Term["steps"] =>
    isPlaceholder(stretch) ? [stretch] : wordsOf(stretch).map((word) => new Word(word))
  );
  const words = steps.flatMap((step) => isPlaceholder(step) ? [] : step);
  const keys = words.sort((a, b) => b.text.length - a.text.length).map(({ key }) => key);
  return { steps, keys, longest: words[0], span: spanOf(steps) };
}

/** In the order of the text. Matches that are wholly outside the region may be left out. */
export function findTerms(terms: readonly Term[], passage: Passage, region: Region): Sighting[] {
  const sightings: Sighting[] = [];
  for (const term of terms) {
    const rarest = passage.rarestOf(term.keys);
    if (rarest === undefined) continue;
    for (const one of findTerm(term, rarest, passage, region)) sightings.push(one);
  }
  return sightings.sort((a, b) => a.first - b.first);
}

function findTerm(
  { steps, span }: Term,
  rarest: number,
  passage: Passage,
  region: Region,
): Sighting[] {
  const head = steps[0];
  if (!head || isPlaceholder(head)) return [];
  const anchors = thoseIn(passage.tokensWith(rarest), region, span);
  if (anchors.length === 0) return [];
  const heads = rarest === head.key
    ? anchors
    : thoseIn(passage.tokensWith(head.key), regionBefore(anchors, span));
  const rest = steps.slice(1);
  const sightings: Sighting[] = [];
  for (const first of heads) {
    const last = lastOfSteps(rest, passage.lastOfWord(head, first), passage);
    if (last !== undefined) sightings.push(passage.sighting(first, last));
  }
  return sightings;
}

/** Each step takes the first token that fits, so no term can make the search backtrack. */
function lastOfSteps(
  steps: Term["steps"],
  after: number | undefined,
  passage: Passage,
): number | undefined {
  let last = after;
  let afterGap = false;
  for (const step of steps) {
    if (last === undefined) break;
    if (step !== GAP) last = lastOfNext(step, last + 1, afterGap, passage);
    afterGap = step === GAP;
  }
  return last;
}

function lastOfNext(
  step: Word | typeof ANY_NAME | typeof ANY_NUMBER,
  from: number,
  afterGap: boolean,
  passage: Passage,
): number | undefined {
  if (!afterGap && !isPlaceholder(step) && !passage.mayLeadTo(step, from)) return undefined;
  for (const token of afterGap ? passage.tokensAfterGap(from) : passage.nextTokens(from)) {
    if (step === ANY_NAME) {
      if (isInName(passage.textOf(token).charCodeAt(0))) return passage.lastOfName(token);
    } else if (step === ANY_NUMBER) {
      const text = passage.textOf(token);
      if (/^\d+$/.test(text)) return token;
      if (text === "-" && !afterGap) break;
    } else {
      const last = passage.lastOfWord(step, token);
      if (last !== undefined) return last;
    }
  }
  return undefined;
}
