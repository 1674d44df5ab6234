import type { Pause } from "../base/pause.ts";
import type { Bug } from "../known/bug.ts";
import { type Detector, Diagnosis, type Message, type Sought } from "./diagnosis.ts";
import type { Finding } from "./finding.ts";
import { compileItem, needsOf } from "./messages/finder.ts";
import { issueLinks } from "./messages/links.ts";
import { Terms } from "./search/pattern.ts";
import { Shortlist } from "./search/shortcuts.ts";
import { EntryDetector } from "./signs/from_entry.ts";
import { NotesDetector } from "./signs/from_notes.ts";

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
  readonly #sought: Sought;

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
    this.#sought = {
      messages: new Shortlist(messages, ({ items }) => items.flatMap(needsOf)),
      detectors: new Shortlist(detectors, ({ detector }) => detector.centers()),
    };
  }

  begin(testName?: string): Diagnosis {
    return new Diagnosis(this.#sought, testName);
  }

  async diagnose(
    text: AsyncIterable<string> | Iterable<string>,
    pause?: Pause,
  ): Promise<Finding[]> {
    const diagnosis = this.begin();
    const read = async (chunk?: string): Promise<void> => {
      for (const _ of diagnosis.work(chunk)) if (pause) await pause();
    };
    for await (const chunk of text) await read(chunk);
    await read();
    return diagnosis.findings;
  }
}
