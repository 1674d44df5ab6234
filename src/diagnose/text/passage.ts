import { remembered } from "../../base/collections.ts";
import { type Row, stampLength } from "./rows.ts";
import type { TokenTable } from "./token_table.ts";
import { isDigit, JOIN } from "./tokens.ts";
import { stemOf, type Word } from "./words.ts";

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

/** Some rows of a text, indexed by their words. It lasts until its table is filled again. */
export class Passage {
  readonly count: number;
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
  readonly #stems = new Map<string, string>();

  /** Rows before `ownFrom` and from `ownTo` on belong to other passages, and are only context. */
  constructor(
    readonly rows: readonly Row[],
    private readonly table: TokenTable,
    readonly ownFrom = 0,
    readonly ownTo = rows.length,
  ) {
    table.fill(this.#text = rows.map(({ text }) => text).join("\n"));
    const { count, starts, joins } = table;
    this.count = count;
    this.#offsets = new Int32Array(rows.length + 1);
    this.#firstTokens = new Int32Array(rows.length + 1).fill(count);
    this.#wordCounts = new Array(rows.length);
    this.#lowerCaseRows = new Array(rows.length);
    let [token, offset, line] = [0, 0, 0];
    for (let index = 0; index < rows.length; index++) {
      const row = this.rowAt(index);
      while (token < count && (starts[token] ?? 0) < offset) token++;
      const continuesRun = row.line === line && token < count && starts[token] === offset;
      if (continuesRun) joins[token] = JOIN.touching;
      this.#firstTokens[index] = token;
      this.#offsets[index + 1] = offset += row.text.length + 1;
      line = row.line;
    }
  }

  /** Every token at which a word with this key may start, in order. */
  tokensWith(key: number): readonly number[] {
    return this.table.tokensWith(key);
  }

  /** The tokens with the rarest of the keys that have each other key within `span` tokens. */
  tokensNearAll(keys: readonly number[], span: number): readonly number[] {
    let rarest: readonly number[] | undefined;
    for (const key of keys) {
      const tokens = this.tokensWith(key);
      if (tokens.length === 0) return tokens;
      if (!rarest || tokens.length < rarest.length) rarest = tokens;
    }
    let kept = rarest ?? [];
    for (const key of keys) {
      const others = this.tokensWith(key);
      if (others !== rarest && kept.length > 0) kept = thoseNear(kept, others, span);
    }
    return kept;
  }

  /** In its row's text. */
  startOf(token: number): number {
    return (this.table.starts[token] ?? 0) - (this.#offsets[this.rowIndexOf(token)] ?? 0);
  }

  endOf(token: number): number {
    return (this.table.ends[token] ?? 0) - (this.#offsets[this.rowIndexOf(token)] ?? 0);
  }

  joinOf(token: number): number {
    return token < this.count ? this.table.joins[token] ?? JOIN.apart : JOIN.apart;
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
      counts.push(words += wordsAt(this.#text, this.table.starts[token] ?? 0));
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
    return this.#text.slice(this.table.starts[token], this.table.ends[token]);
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
    if (this.table.keys[token] === word.key && this.#spells(word, token, token)) return token;
    if (this.joinOf(token + 1) < JOIN.underscore) return undefined;
    return [this.lastOfName(token), this.table.lastOf(token, JOIN.camel)].find((last) =>
      last > token && this.table.keyOfTokens(token, last) === word.key &&
      this.#spells(word, token, last)
    );
  }

  /** The last token of the name that starts here. Within a name, only this token. */
  lastOfName(token: number): number {
    return this.table.lastOf(token, JOIN.underscore);
  }

  #spells({ stem }: Word, first: number, last: number): boolean {
    const word = this.#text.slice(this.table.starts[first], this.table.ends[last]);
    return word === stem || remembered(this.#stems, word, () => stemOf(word)) === stem;
  }

  /** Where the next word of a term may start: here, or past punctuation or a row's timestamp. */
  nextTokens(from: number): number[] {
    const tokens: number[] = [];
    for (let at = from; at < this.count && tokens.length <= MAX_SOFT_MARKS; at++) {
      const pastStamp = this.#pastStamp(at);
      if (pastStamp > at) return [...tokens, at, ...this.nextTokens(pastStamp)];
      tokens.push(at);
      if (!SOFT_MARKS.has(this.#text.charAt(this.table.starts[at] ?? 0))) break;
    }
    return tokens;
  }

  /** Where the word after a `…` may start. */
  tokensAfterGap(from: number): number[] {
    const tokens: number[] = [];
    let end = from + MAX_GAP_TOKENS;
    for (let at = from; at <= end && at < this.count; at++) {
      if (this.wordsBetween(from, at) > MAX_GAP_WORDS) break;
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

/** Those of some tokens that have one of the others within `span`. Both are in order. */
export function thoseNear(
  tokens: readonly number[],
  others: readonly number[],
  span: number,
): number[] {
  const kept: number[] = [];
  let at = 0;
  for (const token of tokens) {
    while (at < others.length && (others[at] ?? 0) < token - span) at++;
    if (at === others.length) break;
    if ((others[at] ?? 0) <= token + span) kept.push(token);
  }
  return kept;
}
