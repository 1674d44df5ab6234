// Finds a message in a passage. All its possible matches advance together, one step at a time, so
// every fit of a placeholder is tried and nothing backtracks.
import { type Passage, type Sighting } from "../text/passage.ts";
import { regionBefore, thoseIn } from "../text/spans.ts";
import { ANY_NAME, ANY_NUMBER, GAP, isPlaceholder, MAX_TOKENS } from "../text/steps.ts";
import { JOIN } from "../text/tokens.ts";
import { stemOf } from "../text/words.ts";
import { type Literal, type Pattern } from "./pattern.ts";

const DECIMAL = /[+-]?(?:0x[\da-f]+|(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[+-]?\d+)?)/iy;
const BARE_HEX = /[a-f]*\d[\da-f]*(?![a-z\d])/iy;
const UNIT = /^[a-zµμ]{1,5}$/i;

/** A match so far: the token that it began at, the next one, and how much of that is used up. */
interface Attempt {
  first: number;
  next: number;
  used: number;
}

type Advance = (next: number, used?: number) => void;

/** The matches that start in the passage's own rows, in order. */
export function findMessage(pattern: Pattern, passage: Passage): Sighting[] {
  let attempts = startsOf(pattern, passage).map((first) => ({ first, next: first, used: 0 }));
  for (const step of pattern.steps) {
    if (attempts.length === 0) return [];
    attempts = afterStep(attempts, step, passage);
  }
  const firsts = new Set<number>();
  return attempts.filter(({ first }) =>
    passage.owns(first) && !firsts.has(first) && firsts.add(first)
  )
    .map(({ first, next, used }) => passage.sighting(first, used > 0 ? next : next - 1))
    .sort((a, b) => a.first - b.first);
}

/** The tokens that all of the message's words are close to, and that its first may be at. */
function startsOf({ steps: [head], keys, span }: Pattern, passage: Passage): readonly number[] {
  if (head === undefined || isPlaceholder(head)) return [];
  const region = keys.length > 0
    ? regionBefore(passage.tokensNearAll(keys, span), span)
    : passage.whole;
  if (region.length === 0) return [];
  const heads = head.isGlued
    ? Int32Array.from(tokensStartingWith(head.text, passage))
    : passage.tokensWith(head.key);
  return thoseIn(heads, region);
}

function tokensStartingWith(prefix: string, passage: Passage): number[] {
  return passage.rows.flatMap(({ text }, index) => {
    if (!text.toLowerCase().includes(prefix)) return [];
    const first = passage.firstTokenOf(index);
    return Array.from({ length: passage.firstTokenOf(index + 1) - first }, (_, at) => first + at);
  });
}

function afterStep(
  attempts: Attempt[],
  step: Pattern["steps"][number],
  passage: Passage,
): Attempt[] {
  // Of two attempts that have come to one point, the one that began later is the closer fit.
  const byPoint = new Map<number, Attempt>();
  const reached = (next: number): boolean => byPoint.has(next);
  for (const attempt of attempts.toSorted((a, b) => b.first - a.first)) {
    const { first } = attempt;
    const advance: Advance = (next, used = 0) => {
      const point = next + used / 0x10000;
      if (!byPoint.has(point)) byPoint.set(point, { first, next, used });
    };
    if (step === GAP) {
      const from = attempt.used > 0 ? attempt.next + 1 : attempt.next;
      for (const token of [from, ...passage.tokensAfterGap(from)]) advance(token);
      continue;
    }
    // Punctuation may stand between two words, but is no part of a match before its first.
    const isFirstOrGlued = attempt.next === first || attempt.used > 0;
    for (const token of isFirstOrGlued ? [attempt.next] : passage.nextTokens(attempt.next)) {
      if (step === ANY_NAME) takeName(token, passage, advance, reached);
      else if (step === ANY_NUMBER) takeNumber(token, attempt.used, passage, advance);
      else takeLiteral(step, token, attempt.used, passage, advance);
    }
  }
  return [...byPoint.values()];
}

/** Any run without blanks. Where another attempt has taken the rest of the run, this one stops. */
function takeName(
  token: number,
  passage: Passage,
  advance: Advance,
  reached: (next: number) => boolean,
): void {
  for (let next = token + 1; next <= token + MAX_TOKENS[ANY_NAME] && !reached(next); next++) {
    advance(next);
    if (passage.joinOf(next) === JOIN.apart) return;
  }
}

function takeNumber(token: number, used: number, passage: Passage, advance: Advance): void {
  const { text } = passage.rowOf(token);
  const rowEnd = passage.firstTokenOf(passage.rowIndexOf(token) + 1);
  for (const number of [DECIMAL, BARE_HEX]) {
    number.lastIndex = passage.startOf(token) + used;
    if (!number.test(text)) continue;
    const end = number.lastIndex;
    const limit = Math.min(rowEnd, token + MAX_TOKENS[ANY_NUMBER]);
    // Each of its tokens may be the last, as `<number>.<number>` needs.
    for (let at = token; at < limit && passage.startOf(at) < end; at++) {
      const rest = text.slice(end, passage.endOf(at));
      if (rest !== "") advance(at, end - passage.startOf(at));
      const isSymbol = /^[+.,-]/.test(passage.textOf(at));
      if (rest === "" ? !isSymbol : UNIT.test(rest)) advance(at + 1);
    }
  }
}

function takeLiteral(
  literal: Literal,
  token: number,
  used: number,
  passage: Passage,
  advance: Advance,
): void {
  const last = used === 0 ? passage.lastOfWord(literal, token) : undefined;
  if (last !== undefined) advance(last + 1);
  if (!literal.isGlued) return;
  const rest = passage.textOf(token).slice(used).toLowerCase();
  if (used > 0 && stemOf(rest) === literal.stem) advance(token + 1);
  if (rest.length > literal.text.length && rest.startsWith(literal.text)) {
    advance(token, used + literal.text.length);
  }
}
