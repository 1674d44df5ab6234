import { remembered } from "../base/collections.ts";
import type { Pause } from "../base/pause.ts";
import type { Bug } from "../known/bug.ts";
import { compareFindings, type Finding, MESSAGE_STRENGTH, Tally } from "./finding.ts";
import { compileItem, type Item, ItemFinder, needsOf } from "./messages/finder.ts";
import { issueLinks } from "./messages/links.ts";
import { MessageWatch, type Objections, type Progress } from "./messages/watch.ts";
import { type Pattern, Terms } from "./search/pattern.ts";
import { Search, Shortlist } from "./search/shortcuts.ts";
import { EntryDetector } from "./signs/from_entry.ts";
import { NotesDetector } from "./signs/from_notes.ts";
import { Surroundings } from "./signs/surroundings.ts";
import { type Chunks, passagesOf } from "./text/passages.ts";

interface Message {
  slug: string;
  items: Item[];
  signs?: NotesDetector;
}

/** Recognizes one bug by the words of a text. */
interface Detector {
  /** Every finding has one of these terms. */
  centers(): Pattern[];
  /** Adds what the passage's own rows have to say. */
  examine(surroundings: Surroundings, tally: Tally): void;
}

export interface Scope {
  /** The caller drops each possible finding, so fragments need not be sought. */
  likelyOnly?: boolean;
  /** No sign and no link makes a finding. Signs against still hold a message back. */
  messagesOnly?: boolean;
  /** In a log, the signs of Vivarium's own bugs give a possible finding only with the bug's code. */
  quiet?: boolean;
}

/** Finds the bugs that a text shows or may show. */
export class Diagnoser {
  readonly #messages: Shortlist<Message>;
  readonly #detectors: Shortlist<{ slug: string; detector: Detector }>;

  constructor(
    bugs: Iterable<Pick<Bug, "slug" | "notes" | "recipe" | "notesFile">>,
    scope: Scope = {},
  ) {
    const terms = new Terms();
    const messages: Message[] = [];
    const detectors: { slug: string; detector: Detector }[] = [];
    for (const { slug, notes, recipe, notesFile } of bugs) {
      const isQuiet = Boolean(scope.quiet) && !notesFile && !recipe?.vivarium_mcp;
      const signs = notes && new NotesDetector(notes, terms, isQuiet);
      // Notes may give only a summary, and then the entry's words are still all there is.
      const entry = notes?.messages || notes?.subjects || notes?.circumstances || notes?.code
        ? undefined
        : recipe;
      const add = (message: string | string[], isExact = false): void => {
        const items = [message].flat().map((text) => compileItem(text, isExact, !scope.likelyOnly));
        messages.push({ slug, items, signs });
      };
      for (const message of notes?.messages ?? []) add(message, notes?.exact);
      if (scope.messagesOnly) continue;
      for (const link of [notes?.upstream_url, entry?.title].flatMap(issueLinks)) add(link);
      if (signs) detectors.push({ slug, detector: signs });
      if (entry) detectors.push({ slug, detector: new EntryDetector(entry, terms, isQuiet) });
    }
    this.#messages = new Shortlist(messages, ({ items }) => items.flatMap(needsOf));
    this.#detectors = new Shortlist(
      detectors,
      ({ detector }) => detector.centers(),
    );
  }

  /** At most one finding for a bug: the likely ones first, then the strongest, then the earliest. */
  async diagnose(text: Chunks, pause: Pause = () => {}): Promise<Finding[]> {
    const tallies = new Map<string, Tally>();
    const tallyOf = (slug: string): Tally => remembered(tallies, slug, () => new Tally());
    const watches = new Map<Message, MessageWatch>();
    for await (const passage of passagesOf(text)) {
      const search = new Search(passage);
      const [finder, surroundings] = [new ItemFinder(search), new Surroundings(search)];
      await pause();
      for (const message of this.#messages.chosenBy(search, finder.alternatives)) {
        const tally = tallyOf(message.slug);
        if (tally.isComplete) continue;
        const watch = remembered(watches, message, () => new MessageWatch(message.items));
        const objections = objectionsTo(message, surroundings);
        for (const progress of watch.read(finder, objections)) addMessage(tally, progress);
        await pause();
      }
      for (const { slug, detector } of this.#detectors.chosenBy(search)) {
        const tally = tallyOf(slug);
        if (!tally.hasSureMessage) detector.examine(surroundings, tally);
        await pause();
      }
    }
    return [...tallies].flatMap(([slug, tally]) => tally.finding(slug) ?? [])
      .sort((a, b) => compareFindings(a, b) || (a.slug < b.slug ? -1 : 1));
  }
}

function objectionsTo({ signs }: Message, surroundings: Surroundings): Objections {
  const { mentions, passage } = surroundings;
  return {
    mentionAt: (match) =>
      mentions.kindAt(match, passage.rowIndexOf((match.standIn ?? match).first)),
    doubtOn: (match) => signs?.objectionTo(match.standIn ?? match, surroundings),
  };
}

function addMessage(tally: Tally, { first, doubt }: Progress): void {
  const confidence = doubt ? "possible" : "likely";
  const strength = first.doubt ? 1 : MESSAGE_STRENGTH;
  tally.add({ confidence, strength, line: first.line, matches: [first], doubt });
  if (!first.doubt) tally.addLine(confidence, first.line);
}
