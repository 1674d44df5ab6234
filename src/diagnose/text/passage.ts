import { KeyIndex } from "./key_index.ts";
import { type Row, stampLength } from "./rows.ts";
import { forEachToken, isDigit, JOIN } from "./tokens.ts";
import { keyOf, stemOf, type Word } from "./words.ts";

/** Punctuation that a text may have between the words of a term. */
const SOFT_MARKS: ReadonlySet<string> = new Set(".,:;'\"`‘’“”-/\\*");
export const MAX_SOFT_MARKS = 4;
/** What `…` may stand for. */
const MAX_GAP_WORDS = 6;
export const MAX_GAP_TOKENS = 40;
const NO_ROW: Row = { line: 0, serial: 0, text: "", repeats: undefined, otherReading: undefined };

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

/**
 * Some rows of a text, indexed by their words. A token is its number, from 0: an object for each
 * would cost more than all the rest of a scan.
 */
export class Passage {
  readonly count: number;
  readonly #starts: Uint16Array;
  readonly #ends: Uint16Array;
  readonly #joins: Uint8Array;
  readonly #rowIndexes: Int32Array;
  readonly #wordsBefore: Float32Array;
  /** By row, and one more. */
  readonly #firstTokens: Int32Array;
  readonly #index: KeyIndex;
  readonly #lowerCaseRows: (string | undefined)[];
  readonly #stems = new Map<string, string>();

  /** Rows before `ownFrom` and from `ownTo` on belong to other passages, and are only context. */
  constructor(
    readonly rows: readonly Row[],
    readonly ownFrom = 0,
    readonly ownTo = rows.length,
  ) {
    const capacity = rows.reduce((sum, { text }) => sum + text.length, 1);
    const starts = this.#starts = new Uint16Array(capacity);
    const ends = this.#ends = new Uint16Array(capacity);
    const joins = this.#joins = new Uint8Array(capacity);
    this.#firstTokens = new Int32Array(rows.length + 1);
    let count = 0;
    let inNames = 0;
    const add = (start: number, end: number, join: number): void => {
      starts[count] = start;
      ends[count] = end;
      joins[count++] = join;
      if (join >= JOIN.underscore) inNames++;
    };
    for (const [index, row] of rows.entries()) {
      const first = count;
      forEachToken(row.text, add);
      const continuesRun = row.line === rows[index - 1]?.line && starts[first] === 0;
      if (continuesRun && count > first) joins[first] = JOIN.touching;
      this.#firstTokens[index + 1] = count;
    }
    this.count = count;
    this.#lowerCaseRows = new Array(rows.length);
    this.#rowIndexes = new Int32Array(count);
    this.#wordsBefore = new Float32Array(count + 1);
    this.#index = new KeyIndex(count + 2 * inNames);
    for (const [index, { text }] of rows.entries()) this.#indexRow(index, text);
  }

  #indexRow(index: number, text: string): void {
    const rowEnd = this.firstTokenOf(index + 1);
    for (let token = this.firstTokenOf(index); token < rowEnd; token++) {
      const start = this.startOf(token);
      this.#rowIndexes[token] = index;
      this.#wordsBefore[token + 1] = this.wordsBefore(token) + wordsAt(text, start);
      this.#index.add(keyOf(text, start, this.endOf(token)), token);
      if (this.joinOf(token + 1) < JOIN.underscore) continue;
      const [camelLast, nameLast] = [this.#lastOf(token, JOIN.camel), this.lastOfName(token)];
      if (camelLast > token) this.#index.add(keyOf(text, start, this.endOf(camelLast)), token);
      if (nameLast > camelLast) this.#index.add(keyOf(text, start, this.endOf(nameLast)), token);
    }
  }

  /** Every token at which a word with this key may start, in order. */
  tokensWith(key: number): readonly number[] {
    return this.#index.tokensWith(key);
  }

  startOf(token: number): number {
    return this.#starts[token] ?? 0;
  }

  endOf(token: number): number {
    return this.#ends[token] ?? 0;
  }

  joinOf(token: number): number {
    return this.#joins[token] ?? JOIN.apart;
  }

  wordsBefore(token: number): number {
    return this.#wordsBefore[token] ?? Infinity;
  }

  rowIndexOf(token: number): number {
    return this.#rowIndexes[token] ?? this.rows.length;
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
    return this.rowOf(token).text.slice(this.startOf(token), this.endOf(token));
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
    if (this.#spells(word, token, token)) return token;
    if (this.joinOf(token + 1) < JOIN.underscore) return undefined;
    return [this.lastOfName(token), this.#lastOf(token, JOIN.camel)]
      .find((last) => last > token && this.#spells(word, token, last));
  }

  /** The last token of the name that starts here. Within a name, only this token. */
  lastOfName(token: number): number {
    return this.#lastOf(token, JOIN.underscore);
  }

  #lastOf(first: number, join: number): number {
    let last = first;
    if (this.joinOf(first) < join) { while (this.joinOf(last + 1) >= join) last++; }
    return last;
  }

  #spells({ key, stem }: Word, first: number, last: number): boolean {
    const [{ text }, start, end] = [this.rowOf(first), this.startOf(first), this.endOf(last)];
    if (keyOf(text, start, end) !== key) return false;
    const word = text.slice(start, end);
    if (!this.#stems.has(word)) this.#stems.set(word, stemOf(word));
    return this.#stems.get(word) === stem;
  }

  /** Where the next word of a term may start: here, or past punctuation or a row's timestamp. */
  nextTokens(from: number): number[] {
    const tokens: number[] = [];
    for (let at = from; at < this.count && tokens.length <= MAX_SOFT_MARKS; at++) {
      const pastStamp = this.#pastStamp(at);
      if (pastStamp > at) return [...tokens, at, ...this.nextTokens(pastStamp)];
      tokens.push(at);
      if (!SOFT_MARKS.has(this.rowOf(at).text.charAt(this.startOf(at)))) break;
    }
    return tokens;
  }

  /** Where the word after a `…` may start. */
  tokensAfterGap(from: number): number[] {
    const tokens: number[] = [];
    const lastWord = this.wordsBefore(from) + MAX_GAP_WORDS;
    let end = from + MAX_GAP_TOKENS;
    for (let at = from; at <= end && at < this.count && this.wordsBefore(at) <= lastWord; at++) {
      end += this.#pastStamp(at) - at;
      tokens.push(at);
    }
    return tokens;
  }

  #pastStamp(token: number): number {
    if (this.startOf(token) > 0) return token;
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
  const code = text.charCodeAt(start);
  const lower = code | 0x20;
  if (lower < 0x61 || lower > 0x7a) return code > 0x3040 ? 0.5 : 0;
  return start > 0 && isDigit(text.charCodeAt(start - 1)) ? 0 : 1;
}
