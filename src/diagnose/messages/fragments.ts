// A fragment is a message that was copied from the middle of a word, or up to the middle of one:
// `ger is lock` in "ledger is locked". The matcher knows only whole words, so this compares letters.
import { type Pattern, stretchesOf } from "../search/pattern.ts";
import { lowerCase, type Need, type Search } from "../search/shortcuts.ts";
import type { Match } from "../text/passage.ts";
import { isDigit, isInName } from "../text/tokens.ts";

export interface Fragment {
  /** The message in lower case. */
  text: string;
  /** Where the text is, the words of one of these needs are whole. */
  needs: Need[];
}

/** Undefined for a message with a placeholder. */
export function compileFragment(message: string, { words }: Pattern): Fragment | undefined {
  const [text = "", ...rest] = stretchesOf(message);
  if (rest.length > 0 || text === "") return undefined;
  if (words.length < 2) return { text: lowerCase(text), needs: [[]] };
  // A cut within "doesn't" spoils two tokens.
  const inner = words.slice(/^['’]/.test(text) ? 2 : 1, /['’]$/.test(text) ? -2 : -1);
  return { text: lowerCase(text), needs: inner.length > 0 ? [inner] : words.map((word) => [word]) };
}

export function findFragments({ text, needs }: Fragment, search: Search): Match[] {
  const { passage } = search;
  const rowIndexes = needs.flatMap((need) => {
    // One word, such as `TimeoutException` in "SocketTimeoutException", may be whole nowhere.
    if (need.length === 0) {
      return search.lowerCaseText.includes(text) ? [...passage.rows.keys()] : [];
    }
    return search.tokensNearAll(need, text.length).map((token) => passage.rowIndexOf(token));
  });
  return [...new Set(rowIndexes)].flatMap((index) => {
    const row = lowerCase(passage.rowAt(index).text);
    const start = row.indexOf(text);
    const end = start + text.length;
    return start >= 0 && isFragment(row, start, end) ? passage.matchIn(index, start, end) : [];
  });
}

/** A longer number is another number: "exit code 1" is not in "exit code 137". */
function isFragment(row: string, start: number, end: number): boolean {
  const isCut = (at: number, isPart: (code: number) => boolean): boolean =>
    isPart(row.charCodeAt(at - 1)) && isPart(row.charCodeAt(at));
  const message = row.slice(start, end);
  const cutsNumber = (isCut(start, isDigit) && /^\d+\b/.test(message)) ||
    (isCut(end, isDigit) && /\b\d+$/.test(message));
  const cutsWord = (at: number): boolean =>
    isCut(at, isInName) || /n't/.test(row.slice(Math.max(0, at - 2), at + 2));
  return (cutsWord(start) || cutsWord(end)) && !cutsNumber;
}
