// Cuts a text of any length into passages, so that memory does not grow with it.
import { Arena } from "./arena.ts";
import { Passage } from "./passage.ts";
import { type Row, RowReader } from "./rows.ts";

/** No sign, version or guess looks further than this many rows from what it is about. */
export const REACH_ROWS = 70;
/** A sign is in reach of a center, and whether the sign counts depends on rows in reach of the sign. */
const CONTEXT_ROWS = 2 * REACH_ROWS + 1;
/** Of a passage's own rows, in characters. */
const PASSAGE_LENGTH = 256 * 1024;
const MAX_CHUNK_LENGTH = 64 * 1024;

export type Chunks = AsyncIterable<string> | Iterable<string>;

/** Each row is the own row of one passage, which has all the context that the row can need. */
export async function* passagesOf(chunks: Chunks): AsyncGenerator<Passage> {
  const arena = new Arena();
  let held: Row[] = [];
  let [ownFrom, ownTo, ownLength] = [0, 0, 0];
  for await (const rows of rowsOf(chunks)) {
    for (const row of rows) {
      held.push(row);
      if (ownLength < PASSAGE_LENGTH) {
        ownLength += row.text.length;
        ownTo = held.length;
      } else if (held.length >= ownTo + CONTEXT_ROWS) {
        yield new Passage(held, ownFrom, ownTo, arena);
        arena.takeBack();
        ownFrom = Math.min(ownTo, CONTEXT_ROWS);
        held = held.slice(ownTo - ownFrom);
        [ownTo, ownLength] = [held.length, 0];
      }
    }
  }
  if (held.length > ownFrom) yield new Passage(held, ownFrom, held.length, arena);
}

async function* rowsOf(chunks: Chunks): AsyncGenerator<Row[]> {
  const reader = new RowReader();
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += MAX_CHUNK_LENGTH) {
      yield reader.read(chunk.slice(at, at + MAX_CHUNK_LENGTH));
    }
  }
  yield reader.end();
}
