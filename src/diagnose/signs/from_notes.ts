// Recognizes a bug by the signs in its notes. docs/matching.md gives the rules in words.
import { remembered } from "../../base/collections.ts";
import type { Notes } from "../../known/schema.ts";
import type { Case, Doubt, Tally } from "../finding.ts";
import type { Sighting } from "../text/passage.ts";
import { REACH_ROWS } from "../text/passages.ts";
import type { Detector } from "./detector.ts";
import { type NamedVersions, namedVersions, versionDoubt } from "./named_version.ts";
import { REACH, type Reading } from "./reading.ts";
import { compileRule, isCenter, type Role, type Rule, sightingsOf, signsOf } from "./rules.ts";
import { spreadOut } from "./sightings.ts";
import type { Term, Terms } from "./terms.ts";

/** In prose, a circumstance and a symptom that are more words apart are seldom about one thing. */
const STORY_WORDS = 50;

interface Clue {
  rule: Rule;
  sighting: Sighting;
}

export class NotesDetector implements Detector {
  /** Compiled when first needed: most texts name one subject, or none. */
  #compiled?: Rule[];
  readonly #versions = new WeakMap<Reading, NamedVersions>();

  constructor(private readonly notes: Notes, private readonly terms: Terms) {}

  get #rules(): Rule[] {
    return this.#compiled ??= signsOf(this.notes).map((sign) => compileRule(sign, this.terms));
  }

  triggers(): Term[] {
    return signsOf(this.notes).filter(isCenter).flatMap(({ sign }) => this.terms.of(sign.any));
  }

  examine(reading: Reading, tally: Tally): void {
    const centers = this.#rules.filter(isCenter).flatMap((rule) => seen(rule, reading));
    const starts = spreadOut(centers, reading);
    if (starts.length === 0) return;
    const rules = this.#rules.filter((rule) => seen(rule, reading).length > 0);
    if (rules.every(({ role, sign }) => role === "subjects" && !sign.distinctive)) return;
    for (const start of starts) {
      const found = weigh(cluesAround(start, rules, reading), reading);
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
    for (const rule of rules.filter(({ role }) => role === "code")) {
      for (const { first, row } of seen(rule, reading)) {
        if (!reading.passage.owns(first)) continue;
        for (const line of [row.line, ...row.repeats ?? []]) tally.addLine("code", line);
      }
    }
  }

  /** The sign against, or the version, that holds back a message at this spot. */
  objectionTo(message: Sighting, reading: Reading): Doubt | undefined {
    const against = this.#rules.filter(({ role }) => role === "against");
    return versionDoubt(this.#versionsIn(reading), message, reading, reading.inProseWords, REACH) ??
      objectionIn(cluesAround(message, against, reading));
  }

  #versionsIn(reading: Reading): NamedVersions {
    return remembered(this.#versions, reading, () => namedVersions(this.notes, reading.passage));
  }
}

function seen(rule: Rule, reading: Reading): Sighting[] {
  return remembered(reading.found, rule, () => sightingsOf(rule, reading));
}

function cluesAround(center: Sighting, rules: readonly Rule[], reading: Reading): Clue[] {
  return rules.flatMap((rule) => {
    const sighting = reading.closest(seen(rule, reading), center, reading.inProseWords, REACH);
    return sighting ? { rule, sighting } : [];
  });
}

function objectionIn(clues: readonly Clue[]): Doubt | undefined {
  const rule = clues.find((clue) => clue.rule.role === "against")?.rule;
  return rule && { note: rule.sign.note ?? `Against it: ${rule.name}.`, sign: rule.name };
}

function weigh(clues: Clue[], reading: Reading): Case | undefined {
  const doubt = objectionIn(clues);
  // Weak signs only make up for what is missing, and not against an objection.
  const counted = clues.filter(({ rule }) => rule.role !== "against" && !(doubt && rule.sign.weak));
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
