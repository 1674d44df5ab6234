import {
  ANY_NAME,
  ANY_NUMBER,
  isPlaceholder,
  type Placeholder,
  spanOf,
  stretchesOf,
} from "../text/steps.ts";
import type { Pair } from "../text/passage.ts";
import { isInName, wordsOf } from "../text/tokens.ts";
import { Word } from "../text/keys.ts";

export class Literal extends Word {
  /** A glued one touches a placeholder, as in `TS<number>` and `<number>ms`, and so may be a part of a token. */
  constructor(token: string, readonly isGlued: boolean) {
    super(token);
  }
}

/** One message, or one item of a message of several lines. */
export interface Pattern {
  steps: (Literal | Placeholder)[];
  /** Every match has these keys, and at most `span` tokens. */
  keys: number[];
  span: number;
  /** Without the first and the last, which a fragment may lack. */
  innerKeys: number[];
  /** The longest of those. */
  trigger?: Word;
  /** Two of those that stand side by side. */
  innerPair?: Pair;
  /** Without placeholders: the message in lower case. */
  verbatim?: string;
}

export function compilePattern(message: string): Pattern {
  const stretches = stretchesOf(message);
  const steps = stretches.flatMap((stretch, index): Pattern["steps"] =>
    isPlaceholder(stretch)
      ? [stretch]
      : literalsOf(stretch, stretches[index - 1], stretches[index + 1])
  );
  const keys = steps.filter(isWhole).map(({ key }) => key);
  const verbatim = stretches.length === 1 ? stretches[0]?.toLowerCase() : undefined;
  // A cut within "doesn't" spoils two tokens.
  const inner = [/^['’]/.test(message) ? 2 : 1, /['’]$/.test(message) ? -2 : -1] as const;
  return {
    steps,
    keys,
    span: spanOf(steps),
    innerKeys: keys.slice(...inner),
    trigger: steps.filter(isWhole).slice(...inner).sort((a, b) => b.text.length - a.text.length)[0],
    innerPair: longestPairOf(steps.slice(...inner)),
    verbatim,
  };
}

function isWhole(step?: Literal | Placeholder): step is Literal {
  return typeof step === "object" && !step.isGlued;
}

/** A long word is likely a rare one. */
function longestPairOf(steps: Pattern["steps"]): Pattern["innerPair"] {
  const pairs = steps.flatMap((first, at): Pair[] => {
    const second = steps[at + 1];
    return isWhole(first) && isWhole(second) ? [{ first, second, span: spanOf([first]) }] : [];
  });
  const lengthOf = ({ first, second }: Pair): number =>
    Math.min(first.text.length, second.text.length);
  return pairs.sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

function literalsOf(stretch: string, before?: string, after?: string): Literal[] {
  const followsNumber = before === ANY_NUMBER && isInName(stretch.charCodeAt(0));
  const precedesValue = (after === ANY_NUMBER || after === ANY_NAME) &&
    isInName(stretch.charCodeAt(stretch.length - 1)) && !stretch.endsWith("_");
  return wordsOf(stretch).map((word, index, words) =>
    new Literal(
      word,
      (index === 0 && followsNumber) || (index === words.length - 1 && precedesValue),
    )
  );
}
