// Recognizes a bug by the signs in its notes. docs/matching.md gives the rules in words.
import { remembered } from "../../base/collections.ts";
import type { Notes } from "../../known/schema.ts";
import type { Doubt, DraftFinding, Tally } from "../finding.ts";
import type { Pattern, Terms } from "../search/pattern.ts";
import { EVERYWHERE, type Region } from "../search/regions.ts";
import type { Match } from "../text/passage.ts";
import { REACH_ROWS } from "../text/passages.ts";
import {
  type Clue,
  cluesAround,
  isFirm,
  type MatchesByRule,
  matchesByRule,
  onlyFirm,
  weigh,
} from "./clues.ts";
import { type Measure, REACH_WORDS } from "./distances.ts";
import { spreadOut } from "./matches.ts";
import { type NamedVersions, namedVersions } from "./named_version.ts";
import { isCenter, isEnoughForPossible, isStrong, type Role, signsOf } from "./roles.ts";
import { compileRule, matchesOf, type Rule } from "./rules.ts";
import type { Surroundings } from "./surroundings.ts";

const NOT_FIRM: Doubt = {
  note:
    "One of its signs is only a piece of a longer name, a path or a flag, or is in a test's name.",
};

export class NotesDetector {
  /** Compiled when first needed: most texts name one subject, or none. */
  #compiled?: Rule[];
  readonly #against = new WeakMap<Surroundings, MatchesByRule>();
  readonly #versions = new WeakMap<Surroundings, NamedVersions>();

  /** A quiet detector gives no possible finding in a log, unless the log shows the bug's code. */
  constructor(
    private readonly notes: Notes,
    private readonly terms: Terms,
    private readonly isQuiet: boolean,
  ) {}

  get #rules(): Rule[] {
    return this.#compiled ??= signsOf(this.notes).map((sign) => compileRule(sign, this.terms));
  }

  centers(): Pattern[] {
    return signsOf(this.notes).filter(isCenter).flatMap(({ sign }) => this.terms.of(sign.any));
  }

  examine(surroundings: Surroundings, tally: Tally): void {
    const { passage } = surroundings;
    const region = this.isQuiet ? this.#quietRegion(surroundings) : EVERYWHERE;
    if (region.length === 0) return;
    const ofCenters = matchesByRule(this.#rules.filter(isCenter), surroundings, region);
    const centers = spreadOut(ofCenters.flatMap(([, matches]) => matches), surroundings);
    if (centers.length === 0) return;
    const others = this.#rules.filter((rule) => !isCenter(rule) && rule.role !== "against");
    const all = [...ofCenters, ...matchesByRule(others, surroundings, surroundings.around(centers))]
      .sort(([a], [b]) => this.#rules.indexOf(a) - this.#rules.indexOf(b));
    if (!isEnoughForPossible(all.map(([rule]) => rule))) return;
    let firm: MatchesByRule | undefined;
    const firmMatches = (): MatchesByRule => firm ??= onlyFirm(all, surroundings);
    for (const center of centers) {
      const clues = cluesAround(center, all, surroundings);
      const draft = this.#draftAt(center, clues, firmMatches, surroundings);
      const isDropped = this.isQuiet && draft?.confidence === "possible" &&
        !clues.some(({ role }) => role === "code") &&
        surroundings.styles.isInLog(passage.rowIndexOf(center.first));
      if (draft && !isDropped) tally.add(draft);
    }
    const code = ofCenters.flatMap(([{ role }, matches]) => role === "code" ? matches : []);
    for (const { row } of code.filter(({ first }) => passage.owns(first))) {
      for (const line of [row.line, ...row.repeats ?? []]) tally.addLine("code", line);
    }
  }

  #draftAt(
    center: Match,
    clues: Clue[],
    firmMatches: () => MatchesByRule,
    surroundings: Surroundings,
  ): DraftFinding | undefined {
    if (!isEnoughForPossible(clues)) return undefined;
    let draft = weigh(clues, surroundings, this.#signAgainst(center, surroundings));
    if (!draft) return undefined;
    if (
      draft.confidence === "likely" &&
      !clues.every((clue) => isFirm(clue, clue.match, surroundings))
    ) {
      // The closest match of a sign may be a piece of a path, while a firm match is in reach too.
      const firm = weigh(cluesAround(center, firmMatches(), surroundings), surroundings);
      draft = firm?.confidence === "likely"
        ? firm
        : { ...draft, confidence: "possible", doubt: NOT_FIRM };
    }
    const doubt = this.#versionDoubt(
      center,
      surroundings,
      surroundings.distances.inRows,
      REACH_ROWS,
    );
    return doubt ? { ...draft, confidence: "possible", doubt } : draft;
  }

  /**
   * A shortcut: all that can hold a finding of a quiet detector. A log is full of subjects, such as
   * "thread", and few of those have a circumstance and a symptom in reach.
   */
  #quietRegion(surroundings: Surroundings): Region {
    const { passage, search, styles, distances } = surroundings;
    const matchesIn = (role: Role, region: Region): Match[] =>
      this.#rules.filter((rule) => rule.role === role && (role === "code" || isStrong(rule)))
        .flatMap((rule) => matchesOf(rule, surroundings, region)).sort((a, b) => a.first - b.first);
    const centers = search.findAny(this.centers());
    const complete = (["circumstances", "symptoms"] as const).reduce((kept, role) => {
      const signs = kept.length > 0 ? matchesIn(role, surroundings.around(kept)) : [];
      return kept.filter((center) =>
        distances.closest(signs, center, distances.inRows, REACH_ROWS)
      );
    }, centers);
    const reported = centers.filter(({ first }) => !styles.isInLog(passage.rowIndexOf(first)));
    return surroundings.around([...complete, ...reported, ...matchesIn("code", EVERYWHERE)]);
  }

  /** The version, or the sign against, that holds back a message at this place. */
  objectionTo(message: Match, surroundings: Surroundings): Doubt | undefined {
    const { inProseWords } = surroundings.distances;
    return this.#versionDoubt(message, surroundings, inProseWords, REACH_WORDS) ??
      this.#signAgainst(message, surroundings);
  }

  #signAgainst(center: Match, surroundings: Surroundings): Doubt | undefined {
    const against = remembered(this.#against, surroundings, () => {
      const rules = this.#rules.filter(({ role }) => role === "against");
      return matchesByRule(rules, surroundings, EVERYWHERE);
    });
    const [clue] = cluesAround(center, against, surroundings);
    return clue && { note: clue.sign.note ?? `Against it: ${clue.name}.`, sign: clue.name };
  }

  /** What to say when each version that is named within reach is a version without the bug. */
  #versionDoubt(
    center: Match,
    surroundings: Surroundings,
    measure: Measure,
    reach: number,
  ): Doubt | undefined {
    const { passage, distances } = surroundings;
    const { open, ruledOut } = remembered(
      this.#versions,
      surroundings,
      () => namedVersions(this.notes, passage),
    );
    const named = distances.closest(ruledOut, center, measure, reach);
    if (!named || distances.closest(open, center, measure, reach)) return undefined;
    return { note: named.note };
  }
}
