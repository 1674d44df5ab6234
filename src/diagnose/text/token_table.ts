// The tokens of a passage, in columns: an object for each would cost more than all the rest of a scan.
import { JOIN, splitIntoTokens, type TokenSink } from "./tokens.ts";
import { keyOf } from "./words.ts";

const BUCKETS = 1 << 14;
const NOWHERE: readonly number[] = [];

/** A token is its number, from 0. One table serves each passage of a text in turn. */
export class TokenTable implements TokenSink {
  count = 0;
  /** One more than there are tokens, as a last token has none after it. */
  starts = new Int32Array(1);
  ends = new Int32Array(1);
  joins = new Uint8Array(1);
  keys = new Int32Array(1);
  #text = "";
  /** By the low bits of a key: its last entry. Entries count from 1. */
  readonly #buckets = new Int32Array(BUCKETS);
  /** Three numbers for each: a key, the token where it starts, and the entry before it in its bucket. */
  #entries = new Int32Array(0);
  #entryCount = 0;
  #found = new Map<number, number[]>();

  fill(text: string): void {
    if (this.starts.length <= text.length) this.#allocate(Math.ceil(text.length * 1.25) + 1);
    this.#text = text;
    this.count = this.#entryCount = 0;
    this.#buckets.fill(0);
    this.#found = new Map();
    splitIntoTokens(text, this);
    this.joins[this.count] = JOIN.apart;
    this.#indexTokens();
  }

  #allocate(capacity: number): void {
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.joins = new Uint8Array(capacity);
    this.keys = new Int32Array(capacity);
    // A name of n tokens has at most n / 2 + 1 more keys.
    this.#entries = new Int32Array(3 * 2 * capacity);
  }

  add(start: number, end: number, join: number): void {
    const token = this.count++;
    this.starts[token] = start;
    this.ends[token] = end;
    this.joins[token] = join;
  }

  #indexTokens(): void {
    const { starts, ends, joins, keys, count } = this;
    const text = this.#text;
    for (let token = 0; token < count; token++) {
      const start = starts[token] ?? 0;
      this.#index(keys[token] = keyOf(text, start, ends[token] ?? 0), token);
      if ((joins[token + 1] ?? JOIN.apart) >= JOIN.underscore) this.#indexNames(token);
    }
  }

  #indexNames(token: number): void {
    const [camelLast, nameLast] = [
      this.lastOf(token, JOIN.camel),
      this.lastOf(token, JOIN.underscore),
    ];
    if (camelLast > token) this.#index(this.keyOfTokens(token, camelLast), token);
    if (nameLast > camelLast) this.#index(this.keyOfTokens(token, nameLast), token);
  }

  #index(key: number, token: number): void {
    const entries = this.#entries;
    const bucket = key & (BUCKETS - 1);
    const at = 3 * ++this.#entryCount;
    entries[at] = key;
    entries[at + 1] = token;
    entries[at + 2] = this.#buckets[bucket] ?? 0;
    this.#buckets[bucket] = this.#entryCount;
  }

  /** The last token of the run that starts here and is joined this closely. Within one, only this. */
  lastOf(first: number, join: number): number {
    const { joins } = this;
    let last = first;
    if ((joins[first] ?? join) >= join) return first;
    while ((joins[last + 1] ?? JOIN.apart) >= join) last++;
    return last;
  }

  keyOfTokens(first: number, last: number): number {
    return keyOf(this.#text, this.starts[first] ?? 0, this.ends[last] ?? 0);
  }

  /** Every token at which a word with this key may start, in order. */
  tokensWith(key: number): readonly number[] {
    let entry = this.#buckets[key & (BUCKETS - 1)];
    if (!entry) return NOWHERE;
    const known = this.#found.get(key);
    if (known) return known;
    const entries = this.#entries;
    const tokens: number[] = [];
    let previous = -1;
    for (; entry; entry = entries[3 * entry + 2]) {
      const token = entries[3 * entry + 1] ?? 0;
      if (entries[3 * entry] === key && token !== previous) tokens.push(previous = token);
    }
    this.#found.set(key, tokens.reverse());
    return tokens;
  }
}
