import { Row, stampLength } from "./rows.ts";
import type { TokenIndex } from "./token_index.ts";
import { isDigit, JOIN, type Tokens } from "./tokens.ts";
import { codeAt, fits, keyOf, type Word } from "./keys.ts";
import { type Region, regionBefore, thoseIn, thoseNear, type TokenList } from "./spans.ts";

/** Punctuation that a text may have between the words of a term. */
const SOFT_MARKS: ReadonlySet<number> = new Set(
  [...".,:;'\"`‘’“”-/\\*"].map((mark) => mark.charCodeAt(0)),
);
export const MAX_SOFT_MARKS = 4;
/** What `…` may stand for. */
const MAX_GAP_WORDS = 6;
export const MAX_GAP_TOKENS = 40;
const LINE_BREAK = 0x0a;
const NO_ROW = new Row(0, 0, "");

/** One occurrence of a message or a term. */
export interface Sighting {
  /** Its first token and its last. */
  first: number;
  last: number;
  /** The row that it starts in, and the part of that row's text that it has. */
  row: Row;
  start: number;
  end: number;
}

export interface Pair {
  first: Word;
  second: Word;
  span: number;
}

const MAX_LOOKS = 4;

/** Some rows of a text, indexed by their words. It lasts until its index is filled again. */
export class Passage {
  readonly count: number;
  readonly #tokens: Tokens;
  /** The rows, with a line break between two. */
  readonly #text: string;
  /** By row, and one more: where it starts in that text, and its first token. */
  readonly #offsets: Int32Array;
  readonly #firstTokens: Int32Array;
  /** The row that was last asked for, as the next token is most often in it too. */
  #recentRow = 0;
  /** By row, counted when it is needed: how many words are before each of its tokens, and in all. */
  readonly #wordCounts: (number[] | undefined)[];
  readonly #lowerCaseRows: (string | undefined)[];

  /** Rows before `ownFrom` and from `ownTo` on belong to other passages, and are only context. */
  constructor(
    readonly rows: readonly Row[],
    private readonly index: TokenIndex,
    readonly ownFrom = 0,
    readonly ownTo = rows.length,
  ) {
    this.#text = rows.map(({ text }) => text).join("\n");
    const offsets = this.#offsets = new Int32Array(rows.length + 1);
    rows.forEach(({ text }, at) => offsets[at + 1] = (offsets[at] ?? 0) + text.length + 1);
    this.#firstTokens = index.fill(this.#text, offsets);
    const { count, starts, joins } = this.#tokens = index.tokens;
    this.count = count;
    this.#wordCounts = new Array(rows.length);
    this.#lowerCaseRows = new Array(rows.length);
    // A long line may have been cut within a run without blanks.
    rows.forEach(({ line }, at) => {
      if (at === 0 || line !== this.rowAt(at - 1).line) return;
      const token = this.firstTokenOf(at);
      if (token < count && starts[token] === offsets[at]) joins[token] = JOIN.touching;
    });
  }

  get whole(): Region {
    return [{ from: 0, to: this.count }];
  }

  mayHave(key: number): boolean {
    return this.index.countOf(key) > 0;
  }

  /** Surer than by its key, where that takes only a few looks. */
  mayHaveWord(word: Word): boolean {
    const count = this.index.countOf(word.key);
    if (count === 0 || count > MAX_LOOKS) return count > 0;
    return this.tokensWith(word.key).some((token) => this.lastOfWord(word, token) !== undefined);
  }

  /** The key that the fewest tokens have, unless none has one of them. */
  rarestOf(keys: readonly number[]): number | undefined {
    let rarest: number | undefined;
    let fewest = Infinity;
    for (const key of keys) {
      const count = this.index.countOf(key);
      if (count === 0) return undefined;
      if (count < fewest) [rarest, fewest] = [key, count];
    }
    return rarest;
  }

  /** In order, every token at which a word with this key starts, and some others. */
  tokensWith(key: number): Int32Array {
    return this.index.tokensWith(key);
  }

  /** The tokens that may have the rarest of the keys, and each other key within `span` tokens. */
  tokensNearAll(keys: readonly number[], span: number): TokenList {
    const rarest = this.rarestOf(keys);
    if (rarest === undefined) return [];
    let kept: TokenList = this.tokensWith(rarest);
    for (const key of keys) {
      if (key !== rarest && kept.length > 0) {
        kept = thoseNear(kept, this.tokensWith(key), span, span);
      }
    }
    return kept;
  }

  /** In its row's text. */
  startOf(token: number): number {
    return (this.#tokens.starts[token] ?? 0) - (this.#offsets[this.rowIndexOf(token)] ?? 0);
  }

  endOf(token: number): number {
    return (this.#tokens.ends[token] ?? 0) - (this.#offsets[this.rowIndexOf(token)] ?? 0);
  }

  joinOf(token: number): number {
    return token < this.count ? this.#tokens.joins[token] ?? JOIN.apart : JOIN.apart;
  }

  /** From one token up to a later one. */
  wordsBetween(from: number, to: number): number {
    const [fromRow, toRow] = [this.rowIndexOf(from), this.rowIndexOf(to)];
    let words = this.#wordsBefore(to, toRow) - this.#wordsBefore(from, fromRow);
    for (let index = fromRow; index < toRow; index++) {
      words += this.#wordCountsIn(index).at(-1) ?? 0;
    }
    return words;
  }

  #wordsBefore(token: number, rowIndex: number): number {
    return this.#wordCountsIn(rowIndex)[token - this.firstTokenOf(rowIndex)] ?? 0;
  }

  #wordCountsIn(rowIndex: number): number[] {
    const known = this.#wordCounts[rowIndex];
    if (known) return known;
    const counts = [0];
    let words = 0;
    for (
      let token = this.firstTokenOf(rowIndex);
      token < this.firstTokenOf(rowIndex + 1);
      token++
    ) {
      counts.push(words += wordsAt(this.#text, this.#tokens.starts[token] ?? 0));
    }
    return this.#wordCounts[rowIndex] = counts;
  }

  rowIndexOf(token: number): number {
    const recent = this.#recentRow;
    if (token >= this.firstTokenOf(recent) && token < this.firstTokenOf(recent + 1)) return recent;
    let low = 0;
    let high = this.rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.firstTokenOf(middle + 1) > token) high = middle;
      else low = middle + 1;
    }
    return this.#recentRow = low;
  }

  rowOf(token: number): Row {
    return this.rowAt(this.rowIndexOf(token));
  }

  rowAt(index: number): Row {
    return this.rows[index] ?? NO_ROW;
  }

  firstTokenOf(rowIndex: number): number {
    return this.#firstTokens[rowIndex] ?? this.count;
  }

  textOf(token: number): string {
    return this.#text.slice(this.#tokens.starts[token], this.#tokens.ends[token]);
  }

  lowerCaseRow(index: number): string {
    // "İ" would become two characters, and move what follows it.
    return this.#lowerCaseRows[index] ??= this.rowAt(index).text.replaceAll("İ", "I").toLowerCase();
  }

  owns(token: number): boolean {
    const index = this.rowIndexOf(token);
    return index >= this.ownFrom && index < this.ownTo;
  }

  /** The last token of the word, if it starts here: as this token, or as a name of several. */
  lastOfWord(word: Word, token: number): number | undefined {
    if (token >= this.count) return undefined;
    const isToken = fits(this.#tokens.keys[token], word.key) && this.#spells(word, token, token);
    if (this.joinOf(token + 1) < JOIN.underscore) return isToken ? token : undefined;
    const lasts = [this.lastOfName(token), this.#tokens.lastOf(token, JOIN.camel)]
      .filter((last) => this.#spellsAsName(word, token, last));
    if (isToken) lasts.unshift(token);
    // "lock" and "lockS" have one stem, so in "lockS" each must end where it is written to.
    const { starts, ends } = this.#tokens;
    return lasts.find((last) => ends[last] === (starts[token] ?? 0) + word.text.length) ?? lasts[0];
  }

  /** The last token of the name that starts here. Within a name, only this token. */
  lastOfName(token: number): number {
    return this.#tokens.lastOf(token, JOIN.underscore);
  }

  #spellsAsName(word: Word, first: number, last: number): boolean {
    const { starts, ends } = this.#tokens;
    return last > first && fits(keyOf(this.#text, starts[first], ends[last]), word.key) &&
      this.#spells(word, first, last);
  }

  #spells({ stem }: Word, first: number, last: number): boolean {
    const word = this.#text.slice(this.#tokens.starts[first], this.#tokens.ends[last]);
    return word === stem || this.index.stemOf(word) === stem;
  }

  /** Where the next word of a term may start: here, or past punctuation or a row's timestamp. */
  nextTokens(from: number): number[] {
    const tokens: number[] = [];
    for (let at = from; at < this.count && tokens.length <= MAX_SOFT_MARKS; at++) {
      const pastStamp = this.#pastStamp(at);
      if (pastStamp > at) return [...tokens, at, ...this.nextTokens(pastStamp)];
      tokens.push(at);
      if (!SOFT_MARKS.has(codeAt(this.#text, this.#tokens.starts[at] ?? 0))) break;
    }
    return tokens;
  }

  /** Whether one word is anywhere followed by the other. `span` is the most tokens between their starts. */
  hasPair({ first, second, span }: Pair): boolean {
    const [firsts, seconds] = [this.tokensWith(first.key), this.tokensWith(second.key)];
    const close = firsts.length <= seconds.length
      ? thoseNear(firsts, seconds, 0, span)
      : thoseIn(firsts, regionBefore(thoseNear(seconds, firsts, span, 0), span));
    return close.some((token) => {
      if (this.joinOf(token + 1) < JOIN.underscore && !this.mayLeadTo(second, token + 1)) {
        return false;
      }
      const last = this.lastOfWord(first, token);
      return last !== undefined &&
        this.nextTokens(last + 1).some((next) => this.lastOfWord(second, next) !== undefined);
    });
  }

  /** False only where `nextTokens` cannot lead to the word. It rules out most at little cost. */
  mayLeadTo({ key }: Word, from: number): boolean {
    const { starts, keys, joins } = this.#tokens;
    for (let at = from; at < this.count && at <= from + MAX_SOFT_MARKS; at++) {
      const start = starts[at] ?? 0;
      const startsRow = codeAt(this.#text, start - 1) === LINE_BREAK;
      if (fits(keys[at], key) || startsRow || (joins[at + 1] ?? 0) >= JOIN.underscore) return true;
      if (!SOFT_MARKS.has(codeAt(this.#text, start))) break;
    }
    return false;
  }

  /** Where the word after a `…` may start. */
  tokensAfterGap(from: number): number[] {
    const tokens: number[] = [];
    let [end, words] = [from + MAX_GAP_TOKENS, 0];
    for (let at = from; at <= end && at < this.count && words <= MAX_GAP_WORDS; at++) {
      end += this.#pastStamp(at) - at;
      words += wordsAt(this.#text, this.#tokens.starts[at] ?? 0);
      tokens.push(at);
    }
    return tokens;
  }

  #pastStamp(token: number): number {
    const start = this.#tokens.starts[token] ?? 0;
    if (start > 0 && codeAt(this.#text, start - 1) !== LINE_BREAK) return token;
    const length = stampLength(this.rowOf(token));
    return length > 0 ? this.tokenAt(this.rowIndexOf(token), length) : token;
  }

  /** The first token of a row that ends after this offset in its text. */
  tokenAt(rowIndex: number, offset: number): number {
    const rowEnd = this.firstTokenOf(rowIndex + 1);
    let token = this.firstTokenOf(rowIndex);
    while (token < rowEnd && this.endOf(token) <= offset) token++;
    return token;
  }

  sighting(first: number, last: number): Sighting {
    const row = this.rowOf(first);
    const end = this.rowOf(last) === row ? this.endOf(last) : row.text.length;
    return { first, last, row, start: this.startOf(first), end };
  }

  /** The tokens in a part of a row. */
  sightingOf(rowIndex: number, start: number, end: number): Sighting {
    const rowLast = this.firstTokenOf(rowIndex + 1) - 1;
    const [first, last] = [this.tokenAt(rowIndex, start), this.tokenAt(rowIndex, end - 1)];
    return this.sighting(Math.min(first, rowLast), Math.min(last, rowLast));
  }
}

/** Numbers, symbols and the T and Z of a timestamp are no words, and a Japanese letter is half. */
function wordsAt(text: string, start: number): number {
  const code = codeAt(text, start);
  const lower = code | 0x20;
  if (lower < 0x61 || lower > 0x7a) return code > 0x3040 ? 0.5 : 0;
  return start > 0 && isDigit(codeAt(text, start - 1)) ? 0 : 1;
}
