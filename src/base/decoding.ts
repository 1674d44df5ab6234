// Bytes as UTF-8. What is something else must not pass for a text with nothing in it.
import { Buffer } from "node:buffer";
import { StringDecoder } from "node:string_decoder";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const HEAD_BYTES = 512;
/** On the first bytes, read as Latin-1. */
const ARCHIVES: readonly [RegExp, string][] = [
  // deno-lint-ignore no-control-regex
  [/^\x1f\x8b\x08/, "gzip"],
  // deno-lint-ignore no-control-regex
  [/^PK(?:\x03\x04|\x05\x06)/, "zip"],
  [/^\x28\xb5\x2f\xfd/, "zstd"],
  [/^\xfd7zXZ/, "xz"],
  [/^BZh\d1AY&SY/, "bzip2"],
  [/^7z\xbc\xaf/, "7z"],
  [/^[^]{256}\0ustar/, "tar"],
];
const UTF_16_HEAD =
  /^(?:\xff\xfe(?:[^]{2})*?[^\0]\0|\xfe\xff(?:[^]{2})*?\0[^\0]|\0?(?:[^\0]\0){4})/;
/** As PowerShell's `>>` adds it to a file of any encoding. */
const UTF_16_RUN = /(?:[ -~]\0){16}/;
// Another encoding decodes to replacement characters, but a log may have a few anyway.
const MAX_STRAY_BYTES = 2;
const MAX_GARBLED_SHARE = 0.1;
const CONVERT = "and it must be UTF-8. Convert it first, with iconv for example";

/** Decodes one stream. */
export class Decoding {
  byteCount = 0;
  #length = 0;
  #garbled = 0;
  #hasUtf16 = false;

  /** Throws, with the cause, if the bytes start as an archive or as UTF-16 does. */
  async *textOf(bytes: Bytes): AsyncGenerator<string> {
    const decoder = new StringDecoder("utf8");
    let head = "";
    for await (const chunk of bytes) {
      const buffer = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
      if (head.length < HEAD_BYTES) refuseByHead(head += buffer.toString("latin1", 0, HEAD_BYTES));
      const text = decoder.write(buffer);
      this.byteCount += chunk.length;
      this.#length += text.length;
      if (text.includes("\uFFFD")) this.#garbled += text.split("\uFFFD").length - 1;
      if (text.includes("\0")) this.#hasUtf16 ||= UTF_16_RUN.test(text);
      yield text;
    }
    yield decoder.end();
  }

  /** Why much of what was decoded so far is not to be trusted, if it is not. */
  get fault(): string | undefined {
    if (this.#hasUtf16) return `a part of it is UTF-16, ${CONVERT}`;
    const isGarbled = this.#garbled > Math.max(MAX_STRAY_BYTES, this.#length * MAX_GARBLED_SHARE);
    return isGarbled ? `it is binary or in an encoding such as Shift-JIS, ${CONVERT}` : undefined;
  }
}

function refuseByHead(head: string): void {
  const archive = ARCHIVES.find(([pattern]) => pattern.test(head))?.[1];
  if (archive) throw new Error(`it is a ${archive} archive. Unpack it first`);
  if (UTF_16_HEAD.test(head)) throw new Error(`it is UTF-16, ${CONVERT}`);
}
