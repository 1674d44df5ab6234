// A message that was copied from the middle of a word, or up to one, is still in the text.
import type { Passage, Sighting } from "../text/passage.ts";
import type { TokenList } from "../text/spans.ts";
import { isDigit, isInName } from "../text/tokens.ts";
import type { Pattern } from "./pattern.ts";

/** Where the passage has the message letter for letter, but with a longer word at an end of it. */
export function findFragments(pattern: Pattern, passage: Passage): Sighting[] {
  const { verbatim, keys } = pattern;
  if (verbatim === undefined || keys.length < 2) return [];
  const sightings: Sighting[] = [];
  let previous = -1;
  for (const token of anchorsOf(pattern, passage)) {
    const index = passage.rowIndexOf(token);
    if (index === previous || !passage.owns(token)) continue;
    previous = index;
    const text = passage.lowerCaseRow(index);
    const start = text.indexOf(verbatim);
    const end = start + verbatim.length;
    if (start >= 0 && isFragment(text, start, end)) {
      sightings.push(passage.sightingOf(index, start, end));
    }
  }
  return sightings;
}

/** Where a word of it may be that is whole: its rarest inner one, or else either of its two. */
function anchorsOf({ keys, innerKeys, verbatim = "" }: Pattern, passage: Passage): TokenList {
  if (innerKeys.length > 0) return passage.tokensNearAll(innerKeys, verbatim.length);
  return keys.flatMap((key) => [...passage.tokensWith(key)]).sort((a, b) => a - b);
}

/** A longer number is another number: "exit code 1" is not in "exit code 137". */
function isFragment(text: string, start: number, end: number): boolean {
  const isCut = (at: number, isPart: (code: number) => boolean): boolean =>
    isPart(text.charCodeAt(at - 1)) && isPart(text.charCodeAt(at));
  const message = text.slice(start, end);
  const cutsNumber = (isCut(start, isDigit) && /^\d+\b/.test(message)) ||
    (isCut(end, isDigit) && /\b\d+$/.test(message));
  const cutsWord = (at: number): boolean =>
    isCut(at, isInName) || /n['’]t/.test(text.slice(Math.max(0, at - 2), at + 2));
  return (cutsWord(start) || cutsWord(end)) && !cutsNumber;
}
