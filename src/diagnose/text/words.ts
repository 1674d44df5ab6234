// When two words are the same word.

const SUFFIX = /(?:ies|ied|ing|ed|(?<![sui])s)$/;
const MIN_STEM_LENGTH = 3;

const NEGATIONS = "not n't n’t cannot cant dont doesnt didnt isnt wont".split(" ");

// "locale" must not become "local", nor "note" become "not".
const IRREGULAR: ReadonlyMap<string, string> = new Map([
  ...spellings("locale", ["locale", "locales"]),
  ...spellings("note", ["note", "notes", "noted", "noting"]),
  ...spellings("do", ["does", "doing"]),
  ...spellings("go", ["goes", "going"]),
  ...spellings("not", NEGATIONS),
]);

function spellings(stem: string, words: string[]): [string, string][] {
  return words.map((word) => [word, stem]);
}

/** One form for "ignore", "Ignores", "ignored" and "ignoring". It need not be a word. */
export function stemOf(token: string): string {
  // By way of upper case, "ß" is "ss".
  const word = token.toUpperCase().toLowerCase().replace(/(?<=[^_])_+/g, "");
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  const stem = withoutEnding(word);
  // "warnings" and "exceeded" each have what looks like two endings.
  return (/(?:ed|ing)$/.test(stem) ? withoutEnding(stem) : stem)
    // "died" and "used" would be too short without theirs, and "cookie" goes with "cookies".
    .replace(/^(.)(?:ie[sd]|ying)$/, "$1ie")
    .replace(/^([aeiou][^aeiou])(?:ed|ing)$/, "$1e")
    .replace(/(?<=...)i$/, "y");
}

function withoutEnding(word: string): string {
  const bare = word.replace(SUFFIX, (suffix) => suffix.startsWith("ie") ? "y" : "");
  const stem = bare.length >= MIN_STEM_LENGTH && /[aeiouy]/.test(bare) ? bare : word;
  return stem.length > MIN_STEM_LENGTH ? stem.replace(/e$|(?<=([bdgmnprt]))\1$/, "") : stem;
}

const CASE_BIT = 0x20;
const UNDERSCORE = 0x5f;
/** From here on no script has letter case. */
const FIRST_CASELESS = 0x3000;
/** Thirty bits keep a key a small integer, which V8 does not allocate. */
const KEY_MASK = 0x3fffffff;
/** By character code: 1 for those that `stemOf` may take off the end of a word, or put there. */
const IN_ENDINGS = Uint8Array.from(
  { length: 0x80 },
  (_, code) => Number(/[degins_y]/i.test(String.fromCharCode(code))),
);
const NOT_KEY = hashOf("not", 0, 3);
const NEGATION_KEYS: ReadonlySet<number> = new Set(
  NEGATIONS.map((word) => hashOf(word, 0, word.length)),
);

/**
 * A number that all words with one stem share, so that megabytes can be indexed without making a
 * string for each word. Other words may share it too, so it only says where to compare stems.
 */
export function keyOf(text: string, start = 0, end = text.length): number {
  const key = hashOf(text, start, end);
  if (key < 0) {
    const stem = stemOf(text.slice(start, end));
    return hashOf(stem, 0, stem.length) & KEY_MASK;
  }
  const endsInT = (text.charCodeAt(end - 1) | CASE_BIT) === 0x74;
  return endsInT && NEGATION_KEYS.has(key) ? NOT_KEY : key;
}

/** Blind to endings, doubled letters and the case of ASCII. Negative if other letters may have case. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  let key = 0;
  let previous = 0;
  let sign = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const letter = code | CASE_BIT;
    if (letter === previous || (code === UNDERSCORE && at > start)) continue;
    previous = letter;
    hash = (Math.imul(hash, 131) + letter) & KEY_MASK;
    if (code >= 0x80) {
      key = hash;
      if (code < FIRST_CASELESS) sign = ~KEY_MASK;
    } else if (at === start || IN_ENDINGS[code] === 0) key = hash;
  }
  return key | sign;
}

/** A word or a symbol to look for. */
export interface Word {
  /** As it was written, in lower case. */
  text: string;
  stem: string;
  key: number;
}

export function toWord(token: string): Word {
  return { text: token.toLowerCase(), stem: stemOf(token), key: keyOf(token) };
}
