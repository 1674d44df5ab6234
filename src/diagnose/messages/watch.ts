// Follows one message through a text. A message of several items may span two passages.
import type { Doubt } from "../finding.ts";
import { compareHits, type Hit, type HitFinder, isAfter } from "./hits.ts";
import type { Pattern } from "./pattern.ts";

/** From the first item of a message to its last. */
const MAX_MESSAGE_LINES = 50;

const FRAGMENT: Doubt = { note: "The message is there only as a part of longer words." };

/** The message, as far as it has been seen. */
export interface Occurrence {
  first: Hit;
  last: Hit;
  doubt?: Doubt;
}

export class MessageWatch {
  /**
   * By item, the latest occurrence that has come that far. Those without a doubt are kept apart,
   * so that a later one with a doubt does not take their place.
   */
  readonly #sure: Occurrence[] = [];
  readonly #doubted: Occurrence[] = [];

  constructor(private readonly items: readonly Pattern[]) {}

  /** The occurrences that this passage completes. It must be given each passage, in order. */
  *read(finder: HitFinder, doubtOn: (hit: Hit) => Doubt | undefined): Generator<Occurrence> {
    const hits = this.items.flatMap((pattern, item) =>
      finder.find(pattern).map((hit) => ({ hit, item }))
    ).sort((a, b) => compareHits(a.hit, b.hit) || b.item - a.item);
    for (const { hit, item } of hits) {
      const ownDoubt = hit.isFragment ? FRAGMENT : item === 0 ? doubtOn(hit) : undefined;
      for (const occurrence of this.#extendedBy(hit, item, ownDoubt)) {
        if (item === this.items.length - 1) yield occurrence;
        else (occurrence.doubt ? this.#doubted : this.#sure)[item] = occurrence;
      }
    }
  }

  #extendedBy(hit: Hit, item: number, doubt?: Doubt): Occurrence[] {
    if (item === 0) return [{ first: hit, last: hit, doubt }];
    return [this.#doubted[item - 1], this.#sure[item - 1]].flatMap((earlier) =>
      earlier && isAfter(hit, earlier.last) && hit.line - earlier.first.line <= MAX_MESSAGE_LINES
        ? { first: earlier.first, last: hit, doubt: earlier.doubt ?? doubt }
        : []
    );
  }
}
