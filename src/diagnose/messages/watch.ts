// Follows one message through a text. A message of several items may span two passages.
import type { Doubt } from "../finding.ts";
import type { Item, ItemFinder, ItemMatch } from "./finder.ts";

/** From the first item of a message to its last. */
const MAX_MESSAGE_LINES = 50;

/** The matches of a message's first item, and of the latest item that has followed in order. */
export interface Progress {
  first: ItemMatch;
  last: ItemMatch;
  doubt?: Doubt;
}

export class MessageWatch {
  /**
   * By item, the latest progress that has come that far. Sure progress is kept apart, so that later
   * progress with a doubt does not take the place of sure progress.
   */
  readonly #sure: Progress[] = [];
  readonly #doubted: Progress[] = [];

  constructor(private readonly items: readonly Item[]) {}

  /** Each time that this passage completes the message. Call this for each passage, in order. */
  *read(finder: ItemFinder, doubtOn: (match: ItemMatch) => Doubt | undefined): Generator<Progress> {
    const found = this.items
      .flatMap((item, index) => finder.find(item).map((match) => ({ match, index })))
      .sort((a, b) =>
        a.match.line - b.match.line || a.match.from - b.match.from || b.index - a.index
      );
    for (const { match, index } of found) {
      const doubt = match.doubt ?? (index === 0 ? doubtOn(match) : undefined);
      for (const progress of this.#extendedBy(match, index, doubt)) {
        if (index === this.items.length - 1) yield progress;
        else (progress.doubt ? this.#doubted : this.#sure)[index] = progress;
      }
    }
  }

  #extendedBy(match: ItemMatch, index: number, doubt?: Doubt): Progress[] {
    if (index === 0) return [{ first: match, last: match, doubt }];
    return [this.#doubted[index - 1], this.#sure[index - 1]].flatMap((earlier) =>
      earlier && isAfter(match, earlier.last) &&
        match.line - earlier.first.line <= MAX_MESSAGE_LINES
        ? { first: earlier.first, last: match, doubt: earlier.doubt ?? doubt }
        : []
    );
  }
}

function isAfter(match: ItemMatch, earlier: ItemMatch): boolean {
  if (match.line !== earlier.lastLine) return match.line > earlier.lastLine;
  return Boolean(match.standIn) === Boolean(earlier.standIn) && match.from >= earlier.to;
}
