// What a word is. Texts, messages and the terms of signs are all split here.

/** How a token stands to the one before it. The last two are within one name. */
export const JOIN = { apart: 0, touching: 1, underscore: 2, camel: 3 } as const;

/** Accented, Greek and Cyrillic letters. After them, each letter is a token by itself. */
const FIRST_ACCENTED = 0xc0;
const FIRST_UNSPACED = 0x530;
const BYTE_ORDER_MARK = 0xfeff;
const CONTRACTED_NOT = /n['’]t(?!\w)/iy;
const CONTRACTED_NOT_LENGTH = 3;

// The classes of characters. Names are made of the last four, and words of the last three.
const BLANK = 0;
const SYMBOL = 1;
const UNDERSCORE = 2;
const UPPER = 3;
const DIGIT_OR_LOWER = 4;
const ACCENTED = 5;
const CLASSES = new Uint8Array(0x10000).fill(SYMBOL).fill(BLANK, 0, 0x21)
  .fill(DIGIT_OR_LOWER, 0x30, 0x3a).fill(UPPER, 0x41, 0x5b).fill(UNDERSCORE, 0x5f, 0x60)
  .fill(DIGIT_OR_LOWER, 0x61, 0x7b).fill(ACCENTED, FIRST_ACCENTED, FIRST_UNSPACED)
  .fill(BLANK, BYTE_ORDER_MARK, BYTE_ORDER_MARK + 1);

/** Takes the tokens of a text, in order. */
export interface TokenSink {
  add(start: number, end: number, join: number): void;
}

function classAt(text: string, at: number): number {
  return at < text.length ? CLASSES[text.charCodeAt(at)] ?? BLANK : BLANK;
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isInName(code: number): boolean {
  return (CLASSES[code] ?? BLANK) >= UNDERSCORE;
}

/** A name, or a letter of Japanese, Chinese or Korean. */
export function isWord(token: string): boolean {
  const code = token.charCodeAt(0);
  return isInName(code) || (code > 0x3040 && code <= 0xd7a3);
}

/**
 * A token is a word of a camelCase or snake_case name, a contracted "not", or one other character,
 * which covers both symbols and the scripts that have no spaces.
 */
export function splitIntoTokens(text: string, sink: TokenSink): void {
  let join: number = JOIN.apart;
  for (let at = 0; at < text.length;) {
    const kind = classAt(text, at);
    const start = at++;
    if (kind === BLANK) {
      join = JOIN.apart;
      continue;
    }
    let nextJoin: number = JOIN.touching;
    if (kind === UNDERSCORE) {
      while (classAt(text, at) === UNDERSCORE) at++;
      const followsWord = start > 0 && isInName(text.charCodeAt(start - 1));
      // They are a token only where they are the whole name.
      if (followsWord || classAt(text, at) > UNDERSCORE) {
        if (followsWord && classAt(text, at) > UNDERSCORE) join = JOIN.underscore;
        continue;
      }
    } else if (kind !== SYMBOL) {
      let next = classAt(text, at);
      while (next > UPPER || (next === UPPER && !startsCamelWord(text, at))) {
        next = classAt(text, ++at);
      }
      if (next === UPPER) nextJoin = JOIN.camel;
      else if (
        next === SYMBOL && isApostrophe(text.charCodeAt(at)) && isContractedNot(text, at - 1)
      ) {
        if (at - 1 > start) sink.add(start, at - 1, join);
        sink.add(at - 1, at - 1 + CONTRACTED_NOT_LENGTH, at - 1 > start ? JOIN.touching : join);
        at += CONTRACTED_NOT_LENGTH - 1;
        join = JOIN.touching;
        continue;
      }
    }
    sink.add(start, at, join);
    join = nextJoin;
  }
}

/** As the S of "isSet" and of "HTTPServer" does, and not the I of "APIs". */
function startsCamelWord(text: string, at: number): boolean {
  const before = classAt(text, at - 1);
  return before === DIGIT_OR_LOWER ||
    (before === UPPER && isLowerAt(text, at + 1) && isLowerAt(text, at + 2));
}

function isLowerAt(text: string, at: number): boolean {
  return classAt(text, at) === DIGIT_OR_LOWER && !isDigit(text.charCodeAt(at));
}

function isApostrophe(code: number): boolean {
  return code === 0x27 || code === 0x2019;
}

function isContractedNot(text: string, at: number): boolean {
  CONTRACTED_NOT.lastIndex = at;
  return CONTRACTED_NOT.test(text);
}

/** The words and symbols of a term. A camelCase name stays whole, as a text may be in any case. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  splitIntoTokens(text, {
    add: (start, end, join) =>
      words.push((join === JOIN.camel ? words.pop() : "") + text.slice(start, end)),
  });
  return words;
}
