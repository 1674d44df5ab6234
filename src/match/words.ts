// Reads text as people paste it. Reports and diagnosis terms both pass through here.
import { stripVTControlCharacters } from "node:util";

// Unicode normalization and ANSI stripping are quadratic on odd input, so they get short pieces.
const LINE_OR_PIECE = /\n|[^\n]{1,1000}(?=\s|$)|[^\n]{1,1000}/g;
const TIMESTAMP = /(?:\d{4}-\d\d-\d\d[t ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:z|[+-]\d\d:?\d\d)?/g;
const FENCE = /(?:```|~~~)[a-z+-]*\s*$/;
const CONTRACTED_NOT = /n['’]t\b|(?<=\b(?:does|do|did|is|are|was|wo))nt\b/g;
const PATH = /((?:[/\\][\w.@-]+){2,})/;
// A word; or one character of a script without spaces; or a symbol that means something in code.
// A hyphen counts only as a minus sign, or where it ends a term that waits for one ("utc-").
const TOKEN =
  /[a-z0-9\u00df-\u052f]+|[\u3041-\u30fa\u30fc-\ud7a3]|[$()[\]{}=|^+*\\?<>#]|-(?=\d|\s*$)/g;

export interface Word {
  text: string;
  line: number;
  /** Counted in words from the start; a symbol or a Japanese character is half a word. */
  position: number;
  inPath: boolean;
}

export function forEachWord(text: string, visit: (word: Word) => void): void {
  let line = 0;
  let position = 0;
  for (const [piece] of text.matchAll(LINE_OR_PIECE)) {
    if (piece === "\n") {
      line++;
      continue;
    }
    // Splitting on a capture group puts the paths at the odd indexes.
    for (const [index, part] of clean(piece).split(PATH).entries()) {
      for (const token of part.match(TOKEN) ?? []) {
        position += token.length > 1 ? 1 : 0.5;
        visit({ text: withoutFinalS(token), line, position, inPath: index % 2 === 1 });
      }
    }
  }
}

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  forEachWord(text, (word) => words.push(word.text));
  return words;
}

function clean(piece: string): string {
  return stripVTControlCharacters(piece)
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("\u2212", "-")
    .replace(TIMESTAMP, " ")
    .replace(FENCE, "")
    .replace(CONTRACTED_NOT, " not");
}

/** Lets one term cover "key" and "keys", "hang" and "hangs". */
function withoutFinalS(word: string): string {
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}
