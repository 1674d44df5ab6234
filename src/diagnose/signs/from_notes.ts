// Recognizes a bug by the signs in its notes. docs/matching.md gives the rules in words.
import { remembered } from "../../base/collections.ts";
import type { Notes } from "../../known/schema.ts";
import type { Doubt, DraftFinding, Tally } from "../finding.ts";
import type { Pattern, Terms } from "../search/pattern.ts";
import { EVERYWHERE, type Region } from "../search/regions.ts";
import type { Match } from "../text/passage.ts";
import { REACH_ROWS } from "../text/passages.ts";
import { type Measure, REACH_WORDS } from "./distances.ts";
import { spreadOut } from "./matches.ts";
import { type NamedVersions, namedVersions } from "./named_version.ts";
import {
  isCenter,
  isEnoughForPossible,
  isStrong,
  lackingForLikely,
  type NamedSign,
  type Role,
  rolesShownBy,
  signsOf,
} from "./roles.ts";
import { compileRule, matchesOf, type Rule } from "./rules.ts";
import type { Surroundings } from "./surroundings.ts";

/** In prose, a circumstance and a symptom that are more words apart are seldom about one thing. */
const STORY_WORDS = 50;
const NOT_FIRM: Doubt = {
  note:
    "One of its signs is only a piece of a longer name, a path or a flag, or is in a test's name.",
};

/** The matches of each rule that has any, in the order of the rules. */
type MatchesByRule = [Rule, Match[]][];

/** A sign, with its match that is closest to a center. */
interface Clue extends NamedSign {
  match: Match;
}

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
    const { passage, distances: { inRows } } = surroundings;
    const region = this.isQuiet ? this.#quietRegion(surroundings) : EVERYWHERE;
    if (region.length === 0) return;
    const ofCenters = matchesByRule(this.#rules.filter(isCenter), surroundings, region);
    const centers = spreadOut(ofCenters.flatMap(([, matches]) => matches), surroundings);
    if (centers.length === 0) return;
    const others = this.#rules.filter((rule) => !isCenter(rule) && rule.role !== "against");
    const all = [...ofCenters, ...matchesByRule(others, surroundings, surroundings.around(centers))]
      .sort(([a], [b]) => this.#rules.indexOf(a) - this.#rules.indexOf(b));
    if (!isEnoughForPossible(all.map(([rule]) => rule))) return;
    // A shape is a value, such as a time, and no name.
    const isFirm = ({ sign }: NamedSign, match: Match): boolean =>
      sign.shape !== undefined || surroundings.isFirm(match);
    let firm: MatchesByRule | undefined;
    for (const center of centers) {
      const clues = cluesAround(center, all, surroundings);
      if (!isEnoughForPossible(clues)) continue;
      const against = this.#signAgainst(center, surroundings);
      let draft = weigh(clues, surroundings, against);
      if (
        draft?.confidence === "likely" && !clues.every((clue) => isFirm(clue, clue.match))
      ) {
        firm ??= all.map((
          [rule, matches],
        ) => [rule, matches.filter((one) => isFirm(rule, one))]);
        const without = weigh(cluesAround(center, firm, surroundings), surroundings);
        draft = without?.confidence === "likely"
          ? without
          : { ...draft, confidence: "possible", doubt: NOT_FIRM };
      }
      if (!draft) continue;
      const doubt = this.#versionDoubt(center, surroundings, inRows, REACH_ROWS);
      if (doubt) draft = { ...draft, confidence: "possible", doubt };
      const isDropped = this.isQuiet && draft.confidence === "possible" &&
        !clues.some(({ role }) => role === "code") &&
        surroundings.styles.isInLog(passage.rowIndexOf(center.first));
      if (!isDropped) tally.add(draft);
    }
    const code = ofCenters.flatMap(([{ role }, matches]) => role === "code" ? matches : []);
    for (const { row } of code.filter(({ first }) => passage.owns(first))) {
      for (const line of [row.line, ...row.repeats ?? []]) tally.addLine("code", line);
    }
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

function matchesByRule(rules: Rule[], surroundings: Surroundings, region: Region): MatchesByRule {
  return rules.flatMap((rule): MatchesByRule => {
    const matches = matchesOf(rule, surroundings, region);
    return matches.length > 0 ? [[rule, matches]] : [];
  });
}

function cluesAround(center: Match, all: MatchesByRule, { distances }: Surroundings): Clue[] {
  return all.flatMap(([{ role, name, sign }, matches]) => {
    const match = distances.closest(matches, center, distances.inProseWords, REACH_WORDS);
    return match ? { role, name, sign, match } : [];
  });
}

function weigh(clues: Clue[], surroundings: Surroundings, doubt?: Doubt): DraftFinding | undefined {
  const strong = clues.filter(isStrong);
  // Weak signs only make up for what is missing, and not against an objection.
  const counted = doubt ? strong : clues;
  const [strongest] = strong;
  if (!strongest || !isEnoughForPossible(counted)) return undefined;
  const isLikely = !doubt && lackingForLikely(strong).length === 0 &&
    isOneStory(strong, surroundings);
  const firstOfEachRole = [...strong, ...counted]
    .filter(({ role }, index, all) => all.findIndex((other) => other.role === role) === index);
  const roleCount = rolesShownBy(strong).length + rolesShownBy(counted).length;
  return {
    confidence: isLikely ? "likely" : "possible",
    strength: roleCount + strong.length - (doubt ? 1 : 0),
    line: strongest.match.row.line,
    matches: [strongest.match, ...firstOfEachRole.slice(1).map(({ match }) => match)],
    doubt,
  };
}

function isOneStory(clues: readonly Clue[], { styles, distances }: Surroundings): boolean {
  const matchesIn = (...roles: Role[]): Match[] =>
    clues.filter(({ role }) => roles.includes(role)).map(({ match }) => match);
  const wordsApart = ({ first: a }: Match, { first: b }: Match): number =>
    distances.inProseWords(Math.min(a, b), Math.max(a, b));
  return matchesIn("code", "circumstances").some((cause) =>
    matchesIn("symptoms").some((effect) =>
      styles.of(cause) !== "prose" || styles.of(effect) !== "prose" ||
      wordsApart(cause, effect) <= STORY_WORDS
    )
  );
}
