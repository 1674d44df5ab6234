import { remembered } from "../base/collections.ts";
import type { Pause } from "../base/pause.ts";
import type { Bug } from "../known/bug.ts";
import { compareCases, type Doubt, type Finding, MESSAGE_STRENGTH, Tally } from "./finding.ts";
import { type Hit, HitFinder } from "./messages/hits.ts";
import { issueLinks } from "./messages/links.ts";
import { compilePattern, type Pattern } from "./messages/pattern.ts";
import { MessageWatch } from "./messages/watch.ts";
import type { Detector } from "./signs/detector.ts";
import { EntryDetector } from "./signs/from_entry.ts";
import { NotesDetector } from "./signs/from_notes.ts";
import { quotationDoubt } from "./signs/quoted.ts";
import { Reading } from "./signs/reading.ts";
import { Terms } from "./signs/terms.ts";
import { type Chunks, passagesOf } from "./text/passages.ts";
import { TokenIndex } from "./text/token_index.ts";
import { Triggered } from "./triggered.ts";

interface Message {
  slug: string;
  items: Pattern[];
  signs?: NotesDetector;
}

/** Finds the bugs that a text shows or may show. */
export class Diagnoser {
  readonly #messages = new Triggered<Message>();
  readonly #detectors = new Triggered<{ slug: string; detector: Detector }>();

  constructor(bugs: Iterable<Omit<Bug, "notesFile">>) {
    const terms = new Terms();
    for (const { slug, notes, recipe } of bugs) {
      const signs = notes && new NotesDetector(notes, terms);
      // Notes may give only a summary, and then the entry's words are still all there is.
      const entry = notes?.messages || notes?.subjects || notes?.circumstances || notes?.code
        ? undefined
        : recipe;
      const links = [notes?.upstream_url, entry?.title].flatMap(issueLinks);
      for (const message of [...notes?.messages ?? [], ...links]) {
        const items = [message].flat().map(compilePattern);
        this.#messages.add({ slug, items, signs }, items.map(({ trigger }) => trigger));
      }
      if (signs) this.#addDetector(slug, signs);
      if (entry) this.#addDetector(slug, new EntryDetector(entry, terms));
    }
  }

  #addDetector(slug: string, detector: Detector): void {
    this.#detectors.add(
      { slug, detector },
      detector.triggers().flatMap(({ longest }) => longest ?? []),
    );
  }

  /** At most one for a bug: the likely ones first, then the strongest, then the earliest. */
  async diagnose(text: Chunks, pause: Pause = () => {}): Promise<Finding[]> {
    const tallies = new Map<string, Tally>();
    const tallyOf = (slug: string): Tally => remembered(tallies, slug, () => new Tally());
    const watches = new Map<Message, MessageWatch>();
    const otherIndex = new TokenIndex();
    for await (const passage of passagesOf(text)) {
      const [finder, reading] = [new HitFinder(passage, otherIndex), new Reading(passage)];
      await pause();
      for (const message of this.#messages.wantedBy((word) => finder.mayHave(word))) {
        if (!finder.mayHaveAny(message.items)) continue;
        const tally = tallyOf(message.slug);
        if (tally.isComplete) continue;
        const watch = remembered(watches, message, () => new MessageWatch(message.items));
        const doubtOn = ({ sighting, standIn = sighting }: Hit): Doubt | undefined =>
          quotationDoubt(standIn, reading) ?? message.signs?.objectionTo(standIn, reading);
        for (const { first, doubt } of watch.read(finder, doubtOn)) addMessage(tally, first, doubt);
        await pause();
      }
      for (
        const { slug, detector } of this.#detectors.wantedBy((word) => passage.mayHaveWord(word))
      ) {
        const tally = tallyOf(slug);
        if (!tally.hasSureMessage) detector.examine(reading, tally);
        await pause();
      }
    }
    return [...tallies].flatMap(([slug, tally]) => tally.finding(slug) ?? [])
      .sort((a, b) => compareCases(a, b) || (a.slug < b.slug ? -1 : 1));
  }
}

function addMessage(tally: Tally, { line, sighting, isFragment }: Hit, doubt?: Doubt): void {
  tally.add({
    confidence: doubt ? "possible" : "likely",
    strength: isFragment ? 1 : MESSAGE_STRENGTH,
    line,
    sightings: [sighting],
    doubt,
  });
  if (!isFragment) tally.addLine("message", line);
}
