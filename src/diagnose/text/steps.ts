// How a message or a term is written: words and symbols, with placeholders among them.
import { withoutEscapes } from "../../base/text.ts";
import { normalized } from "./rows.ts";

export const ANY_NAME = "<name>";
export const ANY_NUMBER = "<number>";
export const GAP = "…";

export type Placeholder = typeof ANY_NAME | typeof ANY_NUMBER | typeof GAP;

export function isPlaceholder(step: unknown): step is Placeholder {
  return step === ANY_NAME || step === ANY_NUMBER || step === GAP;
}

/** The placeholders, and the text before, between and after them, cleaned as a row's is. */
export function stretchesOf(text: string): string[] {
  return text.split(/(<name>|<number>|…)/)
    .map((stretch) => isPlaceholder(stretch) ? stretch : normalized(withoutEscapes(stretch)));
}
