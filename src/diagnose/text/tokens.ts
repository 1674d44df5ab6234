// What a word is. Texts, messages and the terms of signs are all split here.

/** How a token stands to the one before it. The last two are within one name. */
export const JOIN = { apart: 0, touching: 1, underscore: 2, camel: 3 } as const;

const SPACE = 0x20;
const UNDERSCORE = 0x5f;
const BYTE_ORDER_MARK = 0xfeff;
/** Accented, Greek and Cyrillic letters. After them, each letter is a token by itself. */
const FIRST_ACCENTED = 0xc0;
const FIRST_UNSPACED = 0x530;
const CONTRACTED_NOT = /n['’]t(?!\w)/iy;
const CONTRACTED_NOT_LENGTH = 3;

type Visit = (start: number, end: number, join: number) => void;

function isUpper(code: number): boolean {
  return code >= 0x41 && code <= 0x5a;
}

function isLower(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isInName(code: number): boolean {
  return isLower(code) || isDigit(code) || isUpper(code) || code === UNDERSCORE ||
    (code >= FIRST_ACCENTED && code < FIRST_UNSPACED);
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
export function forEachToken(text: string, visit: Visit): void {
  let join: number = JOIN.apart;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code === BYTE_ORDER_MARK) {
      join = JOIN.apart;
      at++;
      continue;
    }
    if (isInName(code)) at = readName(text, at, join, visit);
    else visit(at, ++at, join);
    join = JOIN.touching;
  }
}

/** Gives where the name ends. */
function readName(text: string, nameStart: number, firstJoin: number, visit: Visit): number {
  let join = firstJoin;
  let start = nameStart;
  let at = nameStart;
  let code = 0;
  for (; at < text.length && isInName(code = text.charCodeAt(at)); at++) {
    if (code === UNDERSCORE) {
      if (at > start) {
        visit(start, at, join);
        join = JOIN.underscore;
      }
      start = at + 1;
    } else if (isUpper(code) && at > start && startsCamelWord(text, at)) {
      visit(start, at, join);
      join = JOIN.camel;
      start = at;
    }
  }
  if (at > start && (code === 0x27 || code === 0x2019) && isContractedNot(text, at - 1)) {
    if (at - 1 > start) visit(start, at - 1, join);
    visit(at - 1, at - 1 + CONTRACTED_NOT_LENGTH, at - 1 > start ? JOIN.touching : join);
    return at - 1 + CONTRACTED_NOT_LENGTH;
  }
  if (at > start) visit(start, at, join);
  // Only underscores.
  else if (join === firstJoin) visit(nameStart, at, join);
  return at;
}

/** As the S of "isSet" and of "HTTPServer" does, and not the I of "APIs". */
function startsCamelWord(text: string, at: number): boolean {
  const before = text.charCodeAt(at - 1);
  return isLower(before) || isDigit(before) ||
    (isUpper(before) && at + 2 < text.length && isLower(text.charCodeAt(at + 1)) &&
      isLower(text.charCodeAt(at + 2)));
}

function isContractedNot(text: string, at: number): boolean {
  CONTRACTED_NOT.lastIndex = at;
  return CONTRACTED_NOT.test(text);
}

/** The words and symbols of a term. A camelCase name stays whole, as a text may be in any case. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  forEachToken(text, (start, end, join) => {
    words.push((join === JOIN.camel ? words.pop() : "") + text.slice(start, end));
  });
  return words;
}
