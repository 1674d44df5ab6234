import { remembered } from "../../base/collections.ts";
import { keyOf, NEGATION_KEYS, NOT_KEY } from "./keys.ts";
import { JOIN, Tokens } from "./tokens.ts";
import { stemOf } from "./words.ts";

const BUCKET_BITS = 15;
const NOWHERE = new Int32Array(0);

/** Where a text may have each word. One index serves each passage of a long text in turn. */
export class TokenIndex {
  tokens = new Tokens(0);
  /** The tokens, sorted into buckets by their keys. A name of several is there under its own too. */
  #sorted = NOWHERE;
  /** By bucket, and one more: where it starts there. */
  readonly #offsets = new Int32Array((1 << BUCKET_BITS) + 1);
  /** While it is filled, two numbers for each name of several tokens: its first, and its bucket. */
  #names: number[] = [];
  #negations?: Int32Array;
  #stems = new Map<string, string>();

  /**
   * Gives each row's first token. It works row by row, since V8 compiles a function that is called
   * often far better than one that loops for long.
   */
  fill(text: string, rowStarts: Int32Array): Int32Array {
    if (this.tokens.capacity < text.length) {
      this.tokens = new Tokens(Math.ceil(text.length * 1.25));
      this.#sorted = new Int32Array(2 * this.tokens.capacity);
    }
    this.tokens.count = 0;
    this.#negations = undefined;
    this.#stems = new Map();
    this.#offsets.fill(0);
    const firstTokens = rowStarts.map((start, row) => {
      const first = this.tokens.count;
      this.tokens.add(text, start, (rowStarts[row + 1] ?? 0) - 1);
      this.#count(first, text);
      return first;
    });
    // A counting sort, which fills each bucket from its end.
    accumulate(this.#offsets);
    for (let row = firstTokens.length - 1; row > 0; row--) {
      this.#sort(firstTokens[row - 1] ?? 0, firstTokens[row] ?? 0);
    }
    return firstTokens;
  }

  #count(from: number, text: string): void {
    const { keys, joins, count } = this.tokens;
    const offsets = this.#offsets;
    for (let token = from; token < count; token++) {
      add(offsets, bucketOf(keys[token] ?? 0), 1);
      const startsName = (joins[token + 1] ?? JOIN.apart) >= JOIN.underscore &&
        joins[token] !== JOIN.camel;
      if (startsName) this.#countNames(token, text);
    }
  }

  #countNames(first: number, text: string): void {
    const camelLast = this.tokens.lastOf(first, JOIN.camel);
    const nameLast = this.tokens.lastOf(first, JOIN.underscore);
    if (camelLast > first) this.#countName(first, camelLast, text);
    if (nameLast > camelLast) this.#countName(first, nameLast, text);
  }

  #countName(first: number, last: number, text: string): void {
    const bucket = bucketOf(keyOf(text, this.tokens.starts[first], this.tokens.ends[last]));
    add(this.#offsets, bucket, 1);
    this.#names.push(first, bucket);
  }

  #sort(from: number, to: number): void {
    const { keys } = this.tokens;
    const sorted = this.#sorted;
    const offsets = this.#offsets;
    const names = this.#names;
    for (let token = to - 1; token >= from; token--) {
      sorted[add(offsets, bucketOf(keys[token] ?? 0), -1)] = token;
      while (names.length > 0 && names[names.length - 2] === token) {
        sorted[add(offsets, names.pop() ?? 0, -1)] = names.pop() ?? 0;
      }
    }
  }

  /** How many `tokensWith` would give. */
  countOf(key: number): number {
    if (key === NOT_KEY) return this.tokensWith(key).length;
    const bucket = bucketOf(key);
    return (this.#offsets[bucket + 1] ?? 0) - (this.#offsets[bucket] ?? 0);
  }

  /** In order, every token at which a word with this key starts, and some others. One may repeat. */
  tokensWith(key: number): Int32Array {
    if (key !== NOT_KEY) return this.#bucket(key);
    return this.#negations ??= Int32Array.from(
      NEGATION_KEYS.flatMap((one) => [...this.#bucket(one)]),
    ).sort();
  }

  #bucket(key: number): Int32Array {
    const bucket = bucketOf(key);
    return this.#sorted.subarray(this.#offsets[bucket], this.#offsets[bucket + 1]);
  }

  stemOf(word: string): string {
    return remembered(this.#stems, word, stemOf);
  }
}

function bucketOf(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - BUCKET_BITS);
}

function add(numbers: Int32Array, index: number, amount: number): number {
  return numbers[index] = (numbers[index] ?? 0) + amount;
}

function accumulate(numbers: Int32Array): void {
  for (let index = 1; index < numbers.length; index++) add(numbers, index, numbers[index - 1] ?? 0);
}
