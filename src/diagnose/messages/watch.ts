// Follows one message through a text. A message of several items may span two passages.
import type { Surroundings } from "../context/surroundings.ts";
import type { Doubts } from "../doubts.ts";
import type { Doubt, Tally } from "../finding.ts";
import type { Item, ItemFinder, ItemMatch } from "./finder.ts";

/** From the first item of a message to its last. */
export const MAX_MESSAGE_LINES = 50;

export interface Message {
  slug: string;
  kind: "message" | "link";
  items: Item[];
  doubts?: Doubts;
}

/** The first few items of a message, found in order. A chain of all the items is the message. */
interface Chain {
  first: ItemMatch;
  last: ItemMatch;
  doubt?: Doubt;
  /** Go prints an error between "=== RUN TestUpload" and "--- FAIL", so a chain may have a start. */
  endsInTestStart: boolean;
}

export class MessageWatch {
  /** By the index of its last item, the latest chain. A doubted chain must not replace a sure one. */
  readonly #sure: (Chain | undefined)[] = [];
  readonly #doubted: Chain[] = [];

  constructor(private readonly message: Message, private readonly tally: Tally) {}

  /** Call this for each passage, in order. */
  read(finder: ItemFinder, surroundings: Surroundings): void {
    const { items } = this.message;
    const found = items.flatMap((item, index) =>
      finder.find(item).map((match) => ({ match, index }))
    );
    // Where two items match at one place, the later goes first, so that the place is not used twice.
    found.sort((a, b) =>
      a.match.line - b.match.line || a.match.from - b.match.from || b.index - a.index
    );
    for (const { match, index } of found) {
      if (this.tally.isComplete) return;
      const alone = this.#chainOfOne(match, index, surroundings);
      for (const chain of index === 0 ? [alone] : this.#extendedBy(alone, index)) {
        if (index === items.length - 1) this.#report(chain);
        else (chain.doubt ? this.#doubted : this.#sure)[index] = chain;
      }
    }
  }

  #chainOfOne(match: ItemMatch, index: number, surroundings: Surroundings): Chain {
    const { items, doubts } = this.message;
    const place = match.standIn ?? match;
    const rowIndex = surroundings.passage.rowIndexOf(place.first);
    const mention = match.doubt
      ? undefined
      : surroundings.mentions.kindAt(match, rowIndex, items[0]?.isExact);
    // After "--- PASS", no error of that test is due.
    if (mention?.test === "ends" && this.#sure[index]?.endsInTestStart) {
      this.#sure[index] = undefined;
    }
    const endsInTestStart = mention?.test === "starts" && index < items.length - 1;
    let doubt = mention && !endsInTestStart ? { note: mention.note } : match.doubt;
    if (index === 0) doubt ??= doubts?.onMessage(place, surroundings);
    return { first: match, last: match, doubt, endsInTestStart };
  }

  #extendedBy(next: Chain, index: number): Chain[] {
    return [this.#doubted[index - 1], this.#sure[index - 1]]
      .filter((chain) => chain !== undefined)
      .filter(({ first, last }) =>
        isAfter(next.last, last) && next.last.line - first.line <= MAX_MESSAGE_LINES
      )
      .map(({ first, doubt }) => ({ ...next, first, doubt: doubt ?? next.doubt }));
  }

  #report({ first, doubt }: Chain): void {
    const confidence = doubt ? "possible" : "likely";
    const kind = first.doubt ? "resemblance" : this.message.kind;
    this.tally.add({ kind, confidence, strength: 1, line: first.line, matches: [first], doubt });
    if (!first.doubt) this.tally.addLine(confidence, first.line);
  }
}

function isAfter(match: ItemMatch, earlier: ItemMatch): boolean {
  if (match.line !== earlier.lastLine) return match.line > earlier.lastLine;
  return Boolean(match.standIn) === Boolean(earlier.standIn) && match.from >= earlier.to;
}
