// Follows one message through a text. A message of several items may span two passages.
import type { Doubt } from "../finding.ts";
import type { MentionKind } from "../mentions/place.ts";
import type { Item, ItemFinder, ItemMatch } from "./finder.ts";

/** From the first item of a message to its last. */
export const MAX_MESSAGE_LINES = 50;

/** The matches of a message's first item, and of the latest item that has followed in order. */
export interface Progress {
  first: ItemMatch;
  last: ItemMatch;
  doubt?: Doubt;
  /** Whether the latest item is in the name of a test that starts. */
  isStart: boolean;
}

/** What the rows around a match have to say. */
export interface Objections {
  mentionAt(match: ItemMatch): MentionKind | undefined;
  /** A sign against, or a version. */
  doubtOn(match: ItemMatch): Doubt | undefined;
}

export class MessageWatch {
  /**
   * By item, the latest progress that has come that far. Sure progress is kept apart, so that later
   * progress with a doubt does not take the place of sure progress.
   */
  readonly #sure: (Progress | undefined)[] = [];
  readonly #doubted: Progress[] = [];

  constructor(private readonly items: readonly Item[]) {}

  /** Each time that this passage completes the message. Call this for each passage, in order. */
  *read(finder: ItemFinder, objections: Objections): Generator<Progress> {
    const found = this.items
      .flatMap((item, index) => finder.find(item).map((match) => ({ match, index })))
      .sort((a, b) =>
        a.match.line - b.match.line || a.match.from - b.match.from || b.index - a.index
      );
    for (const { match, index } of found) {
      const isLast = index === this.items.length - 1;
      const mention = match.doubt ? undefined : objections.mentionAt(match);
      // Go prints an error between "=== RUN TestUpload" and "--- FAIL". After "--- PASS" none is due.
      const isStart = mention?.test === "starts" && !isLast;
      if (mention?.test === "ends" && this.#sure[index]?.isStart) this.#sure[index] = undefined;
      const doubt = match.doubt ?? (mention && !isStart ? { note: mention.note } : undefined) ??
        (index === 0 ? objections.doubtOn(match) : undefined);
      for (
        const progress of this.#extendedBy({ first: match, last: match, doubt, isStart }, index)
      ) {
        if (isLast) yield progress;
        else (progress.doubt ? this.#doubted : this.#sure)[index] = progress;
      }
    }
  }

  #extendedBy(own: Progress, index: number): Progress[] {
    if (index === 0) return [own];
    return [this.#doubted[index - 1], this.#sure[index - 1]].flatMap((earlier) =>
      earlier && isAfter(own.last, earlier.last) &&
        own.last.line - earlier.first.line <= MAX_MESSAGE_LINES
        ? { ...own, first: earlier.first, doubt: earlier.doubt ?? own.doubt }
        : []
    );
  }
}

function isAfter(match: ItemMatch, earlier: ItemMatch): boolean {
  if (match.line !== earlier.lastLine) return match.line > earlier.lastLine;
  return Boolean(match.standIn) === Boolean(earlier.standIn) && match.from >= earlier.to;
}
