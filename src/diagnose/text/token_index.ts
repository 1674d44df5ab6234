import { remembered } from "../../base/collections.ts";
import { keyOf, NEGATION_KEYS, NOT_KEY } from "./keys.ts";
import type { Passage } from "./passage.ts";
import { JOIN } from "./tokens.ts";

const MAX_BUCKET_BITS = 15;
const NO_ENTRY = 0;

/**
 * Where a passage has each key. `read_timeOut` has five entries: for its three tokens, for `timeOut`
 * and for the whole name. The index is a hash table in arrays, as a Map would triple a scan's time.
 */
export class TokenIndex {
  readonly #shift: number;
  /** By bucket, the first entry. */
  readonly #buckets: Int32Array;
  /** By entry: the key, the token, and the next entry of the same bucket. */
  readonly #keys: Int32Array;
  readonly #tokens: Int32Array;
  readonly #next: Int32Array;
  #lastEntry = NO_ENTRY;
  readonly #lists = new Map<number, number[]>();

  constructor(passage: Passage) {
    const { count, keys, joins } = passage.tokens;
    this.#shift = Math.max(Math.clz32(count + 1), 32 - MAX_BUCKET_BITS);
    this.#buckets = new Int32Array(1 << (32 - this.#shift));
    this.#keys = new Int32Array(2 * count + 1);
    this.#tokens = new Int32Array(2 * count + 1);
    this.#next = new Int32Array(2 * count + 1);
    // Backwards, so that each bucket ends up in the order of the text.
    for (let token = count - 1; token >= 0; token--) {
      this.#add(keys[token] ?? 0, token);
      if ((joins[token + 1] ?? JOIN.apart) >= JOIN.underscore) this.#addNames(token, passage);
    }
  }

  #addNames(first: number, { text, tokens }: Passage): void {
    let previous = first;
    for (let join: number = JOIN.camel; join >= JOIN.underscore; join--) {
      const last = tokens.lastOf(first, join);
      if (last > previous) this.#add(keyOf(text, tokens.starts[first], tokens.ends[last]), first);
      previous = last;
    }
  }

  #add(key: number, token: number): void {
    const entry = ++this.#lastEntry;
    const bucket = this.#bucketOf(key);
    this.#keys[entry] = key;
    this.#tokens[entry] = token;
    this.#next[entry] = this.#buckets[bucket] ?? NO_ENTRY;
    this.#buckets[bucket] = entry;
  }

  has(key: number): boolean {
    if (key === NOT_KEY) return this.tokensWith(key).length > 0;
    return this.#entryWith(key, this.#buckets[this.#bucketOf(key)]) !== NO_ENTRY;
  }

  /** In order, each token at which a word or a name with this key starts. */
  tokensWith(key: number): readonly number[] {
    return remembered(this.#lists, key, () => {
      if (key !== NOT_KEY) return this.#listOf(key);
      const negations = NEGATION_KEYS.flatMap((negation) => this.#listOf(negation));
      return [...new Set(negations)].sort((a, b) => a - b);
    });
  }

  #listOf(key: number): number[] {
    const list: number[] = [];
    let entry = this.#entryWith(key, this.#buckets[this.#bucketOf(key)]);
    for (let previous = -1; entry !== NO_ENTRY; entry = this.#entryWith(key, this.#next[entry])) {
      const token = this.#tokens[entry] ?? 0;
      if (token !== previous) list.push(previous = token);
    }
    return list;
  }

  #entryWith(key: number, from = NO_ENTRY): number {
    let entry = from;
    while (entry !== NO_ENTRY && this.#keys[entry] !== key) entry = this.#next[entry] ?? NO_ENTRY;
    return entry;
  }

  #bucketOf(key: number): number {
    return Math.imul(key, 0x9e3779b1) >>> this.#shift;
  }
}
