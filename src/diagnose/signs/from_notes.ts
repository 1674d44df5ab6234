// Recognizes a bug by the signs in its notes. docs/matching.md gives the rules in words.
import { remembered } from "../../base/collections.ts";
import type { Notes } from "../../known/schema.ts";
import type { Case, Doubt, Tally } from "../finding.ts";
import type { Sighting } from "../text/passage.ts";
import { REACH_ROWS } from "../text/passages.ts";
import type { Region } from "../text/spans.ts";
import type { Detector } from "./detector.ts";
import { type NamedVersions, namedVersions, versionDoubt } from "./named_version.ts";
import { REACH, type Reading } from "./reading.ts";
import { compileRule, isCenter, type Role, type Rule, sightingsOf, signsOf } from "./rules.ts";
import { spreadOut } from "./sightings.ts";
import type { Term, Terms } from "./terms.ts";

/** In prose, a circumstance and a symptom that are more words apart are seldom about one thing. */
const STORY_WORDS = 50;

interface Seen {
  rule: Rule;
  sightings: Sighting[];
}

interface Clue {
  rule: Rule;
  sighting: Sighting;
}

export class NotesDetector implements Detector {
  /** Compiled when first needed: most texts name one subject, or none. */
  #compiled?: Rule[];
  readonly #against = new WeakMap<Reading, Seen[]>();
  readonly #versions = new WeakMap<Reading, NamedVersions>();

  constructor(private readonly notes: Notes, private readonly terms: Terms) {}

  get #rules(): Rule[] {
    return this.#compiled ??= signsOf(this.notes).map((sign) => compileRule(sign, this.terms));
  }

  triggers(): Term[] {
    return signsOf(this.notes).filter(isCenter).flatMap(({ sign }) => this.terms.of(sign.any));
  }

  examine(reading: Reading, tally: Tally): void {
    const centers = seenOf(this.#rules.filter(isCenter), reading, reading.passage.whole);
    const starts = spreadOut(centers.flatMap(({ sightings }) => sightings), reading);
    if (starts.length === 0) return;
    const others = this.#rules.filter((rule) => !isCenter(rule) && rule.role !== "against");
    const seen = [...centers, ...seenOf(others, reading, reading.around(starts))]
      .sort((a, b) => this.#rules.indexOf(a.rule) - this.#rules.indexOf(b.rule));
    if (seen.every(({ rule }) => rule.role === "subjects" && !rule.sign.distinctive)) return;
    for (const start of starts) {
      const clues = cluesAround(start, seen, reading);
      // An objection only weakens a case, so most spots need no search for one.
      const found = weigh(clues, reading) &&
        weigh(clues, reading, this.#signAgainst(start, reading));
      if (!found) continue;
      const doubt = versionDoubt(
        this.#versionsIn(reading),
        start,
        reading,
        reading.inRows,
        REACH_ROWS,
      );
      tally.add(doubt ? { ...found, confidence: "possible", doubt } : found);
    }
    for (const { sightings } of centers.filter(({ rule }) => rule.role === "code")) {
      for (const { first, row } of sightings) {
        if (!reading.passage.owns(first)) continue;
        for (const line of [row.line, ...row.repeats ?? []]) tally.addLine("code", line);
      }
    }
  }

  /** The sign against, or the version, that holds back a message at this spot. */
  objectionTo(message: Sighting, reading: Reading): Doubt | undefined {
    return versionDoubt(this.#versionsIn(reading), message, reading, reading.inProseWords, REACH) ??
      this.#signAgainst(message, reading);
  }

  #signAgainst(center: Sighting, reading: Reading): Doubt | undefined {
    const against = remembered(
      this.#against,
      reading,
      () =>
        seenOf(
          this.#rules.filter(({ role }) => role === "against"),
          reading,
          reading.passage.whole,
        ),
    );
    const rule = cluesAround(center, against, reading)[0]?.rule;
    return rule && { note: rule.sign.note ?? `Against it: ${rule.name}.`, sign: rule.name };
  }

  #versionsIn(reading: Reading): NamedVersions {
    return remembered(this.#versions, reading, () => namedVersions(this.notes, reading.passage));
  }
}

/** The rules that a region has sightings of. */
function seenOf(rules: readonly Rule[], reading: Reading, region: Region): Seen[] {
  return rules.map((rule) => ({ rule, sightings: sightingsOf(rule, reading, region) }))
    .filter(({ sightings }) => sightings.length > 0);
}

function cluesAround(center: Sighting, seen: readonly Seen[], reading: Reading): Clue[] {
  return seen.flatMap(({ rule, sightings }) => {
    const sighting = reading.closest(sightings, center, reading.inProseWords, REACH);
    return sighting ? { rule, sighting } : [];
  });
}

function weigh(clues: Clue[], reading: Reading, doubt?: Doubt): Case | undefined {
  // Weak signs only make up for what is missing, and not against an objection.
  const counted = clues.filter(({ rule }) => !(doubt && rule.sign.weak));
  const strong = counted.filter(({ rule }) => !rule.sign.weak);
  const [shown, hinted] = [rolesOf(strong), rolesOf(counted)];

  const isComplete = shown.size === 3 && isOneStory(strong, reading);
  const isPossible = (hinted.has("subjects") && hinted.size >= 2 && shown.size > 0) ||
    strong.some(({ rule }) => rule.sign.distinctive);
  const [strongest] = strong;
  if (!strongest || (!isComplete && !isPossible)) return undefined;

  const firstOfEachRole = [...strong, ...counted].filter(({ rule }, index, all) =>
    all.findIndex((other) => other.rule.role === rule.role) === index
  );
  return {
    confidence: isComplete && !doubt ? "likely" : "possible",
    strength: shown.size + hinted.size + strong.length - (doubt ? 1 : 0),
    line: strongest.sighting.row.line,
    sightings: [strongest.sighting, ...firstOfEachRole.slice(1).map(({ sighting }) => sighting)],
    doubt,
  };
}

function rolesOf(clues: readonly Clue[]): Set<Role> {
  const roles = new Set<Role>();
  for (const { rule: { role } } of clues) {
    if (role === "code") roles.add("subjects").add("circumstances");
    else roles.add(role);
  }
  return roles;
}

function isOneStory(clues: readonly Clue[], reading: Reading): boolean {
  const sightings = (...roles: Role[]): Sighting[] =>
    clues.filter(({ rule }) => roles.includes(rule.role)).map(({ sighting }) => sighting);
  const wordsApart = ({ first: a }: Sighting, { first: b }: Sighting): number =>
    reading.inProseWords(Math.min(a, b), Math.max(a, b));
  return sightings("code", "circumstances").some((cause) =>
    sightings("symptoms").some((effect) =>
      reading.kindOf(cause) !== "prose" || reading.kindOf(effect) !== "prose" ||
      wordsApart(cause, effect) <= STORY_WORDS
    )
  );
}
