// A text's own words for what was found in it.
import type { Match } from "./text/passage.ts";
import { isWord } from "./text/tokens.ts";

export const MAX_QUOTE_LENGTH = 60;
const MAX_EVIDENCE = 3;
const MAX_EXCERPT_LENGTH = 200;

/** A quotation that is a part of another quotation is left out. */
export function evidenceOf(matches: readonly Match[]): string[] {
  const quotes = [...new Set(matches.map(quoteOf))];
  return quotes
    .filter((quote) => !quotes.some((other) => other !== quote && other.includes(quote)))
    .slice(0, MAX_EVIDENCE);
}

function quoteOf({ row: { text }, start, end }: Match): string {
  // "++" or "n't" alone would tell nothing, so a quotation runs out to the ends of its names.
  const from = text.slice(0, start).search(
    isWord(text.charAt(start)) ? /\w{0,30}$/ : /(?:["']?\w{1,30}["']? ?)?$/,
  );
  const rest = /^\w{0,30}/.exec(text.slice(end))?.[0] ?? "";
  const quote = text.slice(from, end) + rest;
  if (quote.length <= MAX_QUOTE_LENGTH) return quote;
  return quote.slice(0, MAX_QUOTE_LENGTH + 1).replace(/\s+\S*$/, "").toWellFormed();
}

/** The match's row, cut around the match. */
export function excerptOf({ row, start, end }: Match): string {
  const text = row.text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  if (text.trim().length <= MAX_EXCERPT_LENGTH) return text.trim().toWellFormed();
  const room = MAX_EXCERPT_LENGTH - "……".length;
  const before = Math.max(0, room - (end - start)) >> 1;
  const from = Math.max(0, Math.min(start - before, text.length - room));
  const kept = text.slice(from, from + room).trim().toWellFormed();
  return `${from > 0 ? "…" : ""}${kept}${from + room < text.length ? "…" : ""}`;
}
