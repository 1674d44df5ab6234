const MAX_BUCKETS = 1 << 16;
const NOWHERE: readonly number[] = [];

/** From a word's key to the tokens that have it. Adding allocates nothing, as most are never asked for. */
export class KeyIndex {
  /** By the low bits of a key, its last entry. Entries count from 1. */
  readonly #buckets: Int32Array;
  /** Three numbers for each: the key, the token, and the entry before it in its bucket. */
  readonly #entries: Int32Array;
  #count = 0;
  readonly #found = new Map<number, number[]>();

  constructor(capacity: number) {
    this.#buckets = new Int32Array(Math.min(MAX_BUCKETS, 2 ** (32 - Math.clz32(capacity))));
    this.#entries = new Int32Array(3 * (capacity + 1));
  }

  /** Tokens must be added in their order. */
  add(key: number, token: number): void {
    const bucket = key & (this.#buckets.length - 1);
    const at = 3 * ++this.#count;
    this.#entries[at] = key;
    this.#entries[at + 1] = token;
    this.#entries[at + 2] = this.#buckets[bucket] ?? 0;
    this.#buckets[bucket] = this.#count;
  }

  tokensWith(key: number): readonly number[] {
    let entry = this.#buckets[key & (this.#buckets.length - 1)];
    if (!entry) return NOWHERE;
    const known = this.#found.get(key);
    if (known) return known;
    const tokens: number[] = [];
    for (; entry; entry = this.#entries[3 * entry + 2]) {
      const token = this.#entries[3 * entry + 1] ?? 0;
      if (this.#entries[3 * entry] === key && token !== tokens.at(-1)) tokens.push(token);
    }
    this.#found.set(key, tokens.reverse());
    return tokens;
  }
}
