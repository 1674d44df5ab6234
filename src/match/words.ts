// Reads text as people paste it. Reports and diagnosis terms both pass through here.
import { stripVTControlCharacters } from "node:util";

// Unicode normalization and ANSI stripping are quadratic on odd input, so they get short pieces.
const LINE_END_OR_PIECE = /\n|[^\n]{1,1000}(?=\s|$)|[^\n]{1,1000}/g;
const TIMESTAMP =
  /(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z(?![+-]\d)|[+-]\d\d:?\d\d)?/g;
const FENCE = /(?:```|~~~)[a-z+-]*\s*$/i;
const CONTRACTED_NOT = /n['’]t\b|(?<=\b(?:does|do|did|is|are|was|wo))nt\b/gi;
// A path, but for a last part with an extension: a file's name may well tell what went wrong.
const FOLDERS = /((?:[/\\][\w.@-]+)+(?=[/\\])(?:[/\\][\w@-]+(?![\w@-]|\.\w))?)/;
// A word; or one character of a script without spaces; or a symbol that means something in code.
// A hyphen counts only as a minus sign, or where it ends a term that waits for one ("utc-").
const TOKEN =
  /[A-Za-z0-9\u00c0-\u052f]+|[\u3041-\u30fa\u30fc-\ud7a3]|[$()[\]{}=|^+*\\?<>#]|-(?=\d|\s*$)/g;
const CAMEL_HUMP = /(?<=[a-z0-9])(?=[A-Z])/;

export interface Word {
  text: string;
  /** The words within a camelCase name, which can be read either way. */
  parts?: string[];
  line: number;
  /** Counted in words from the start; a symbol or a Japanese character is half a word. */
  position: number;
  isFolder: boolean;
}

export function forEachWord(text: string, visit: (word: Word) => void): void {
  let line = 0;
  let position = 0;
  for (const [piece] of text.matchAll(LINE_END_OR_PIECE)) {
    if (piece === "\n") {
      line++;
      continue;
    }
    // Splitting on a capture group puts the folders at the odd indexes.
    for (const [index, stretch] of clean(piece).split(FOLDERS).entries()) {
      for (const token of stretch.match(TOKEN) ?? []) {
        position += token.length > 1 ? 1 : 0.5;
        const parts = CAMEL_HUMP.test(token) ? token.split(CAMEL_HUMP).map(baseForm) : undefined;
        visit({ text: baseForm(token), parts, line, position, isFolder: index % 2 === 1 });
      }
    }
  }
}

/** Lets one term cover "key" and "Keys", "hang" and "hangs". */
export function baseForm(token: string): string {
  const word = token.toLowerCase();
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

function clean(piece: string): string {
  return stripVTControlCharacters(piece)
    .normalize("NFKC")
    .replaceAll("\u2212", "-")
    .replace(TIMESTAMP, " ")
    .replace(FENCE, "")
    .replace(CONTRACTED_NOT, " not");
}
