// How a message or a term is written: words and symbols, with placeholders among them.
import { withoutEscapes } from "../../base/text.ts";
import { MAX_GAP_TOKENS, MAX_SOFT_MARKS } from "./passage.ts";
import { normalized } from "./rows.ts";
import type { Word } from "./keys.ts";

export const ANY_NAME = "<name>";
export const ANY_NUMBER = "<number>";
export const GAP = "…";

export type Placeholder = typeof ANY_NAME | typeof ANY_NUMBER | typeof GAP;

const MAX_STAMP_TOKENS = 24;
/** How many tokens each placeholder can take. */
export const MAX_TOKENS = { [ANY_NAME]: 4000, [ANY_NUMBER]: 40, [GAP]: MAX_GAP_TOKENS };

/** The most tokens that a match can have. Each letter of a word may be one, in camelCase. */
export function spanOf(steps: readonly (Word | Placeholder)[]): number {
  return steps.reduce((sum, step) => {
    const own = isPlaceholder(step) ? MAX_TOKENS[step] : step.text.length;
    return sum + own + MAX_SOFT_MARKS + MAX_STAMP_TOKENS;
  }, 0);
}

export function isPlaceholder(step: unknown): step is Placeholder {
  return step === ANY_NAME || step === ANY_NUMBER || step === GAP;
}

/** The placeholders, and the text before, between and after them, cleaned as a row's is. */
export function stretchesOf(text: string): string[] {
  return text.split(/(<name>|<number>|…)/)
    .map((stretch) => isPlaceholder(stretch) ? stretch : normalized(withoutEscapes(stretch)));
}
