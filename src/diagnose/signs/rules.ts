// Where one sign of a bug's notes counts. docs/notes-format.md gives each key in words.
import { remembered } from "../../base/collections.ts";
import type { Region } from "../text/spans.ts";
import type { Notes, Sign } from "../../known/schema.ts";
import type { Sighting } from "../text/passage.ts";
import { type Measure, REACH, type Reading } from "./reading.ts";
import { SHAPES } from "./shapes.ts";
import { isFolder, joined } from "./sightings.ts";
import { findTerms, type Term, type Terms } from "./terms.ts";

/** How close, in words, a sign's `near` and `not_near` terms are. For `near`, one sentence will do too. */
const NEAR_WORDS = 10;

/** In the order of their worth as evidence. */
const ROLES = ["code", "symptoms", "circumstances", "subjects", "against"] as const;
export type Role = typeof ROLES[number];

type Qualifier = "not_in" | "near" | "not_near" | "with" | "unless";
type TermsKey = "any" | Qualifier;

export interface NamedSign {
  role: Role;
  name: string;
  sign: Sign;
}

export interface Rule extends NamedSign {
  /** Compiled when first needed, which for most qualifiers is never. */
  terms(key: TermsKey): Term[];
}

export function signsOf(notes: Notes): NamedSign[] {
  return ROLES.flatMap((role) =>
    Object.entries(notes[role] ?? {}).map(([name, sign]) => ({ role, name, sign }))
  );
}

/** Every finding has one of these, and its other signs are sought around it. */
export function isCenter({ role, sign }: NamedSign): boolean {
  return role === "subjects" || role === "code" ||
    (role !== "against" && Boolean(sign.distinctive));
}

export function compileRule(named: NamedSign, terms: Terms): Rule {
  const compiled = new Map<TermsKey, Term[]>();
  return { ...named, terms: (key) => remembered(compiled, key, () => terms.of(named.sign[key])) };
}

/** In the order of the text. Those outside the region may be left out. */
export function sightingsOf(rule: Rule, reading: Reading, region: Region): Sighting[] {
  const { sign, terms } = rule;
  const { inWords, inProseWords, inSentences, passage } = reading;
  const candidates = candidatesOf(rule, reading, region);
  if (candidates.length === 0) return candidates;
  const partners = new Map<Qualifier, Sighting[]>();
  const closest = (
    key: Qualifier,
    to: Sighting,
    measure: Measure,
    reach: number,
  ): Sighting | undefined => {
    if (!sign[key]) return undefined;
    const all = remembered(
      partners,
      key,
      () => reading.find(terms(key), reading.around(candidates)),
    );
    return reading.closest(all, to, measure, reach);
  };
  return candidates.flatMap((sighting) => {
    const partner = closest("near", sighting, inWords, NEAR_WORDS) ??
      closest("near", sighting, inSentences, 0);
    if (sign.near && !partner) return [];
    if (closest("not_near", sighting, inWords, NEAR_WORDS)) return [];
    if (sign.with && !closest("with", sighting, inProseWords, REACH)) return [];
    if (closest("unless", sighting, inProseWords, REACH)) return [];
    return partner ? joined(sighting, partner, passage) : sighting;
  }).sort((a, b) => a.first - b.first);
}

/** Where the sign would count if it asked nothing of the words around it. */
function candidatesOf(rule: Rule, reading: Reading, region: Region): Sighting[] {
  const { sign, terms } = rule;
  const { passage } = reading;
  const mayHave = (some: Term[]): boolean =>
    some.some(({ keys }) => passage.rarestOf(keys) !== undefined);
  if (!mayHave(terms("any"))) return [];
  if ((sign.near && !mayHave(terms("near"))) || (sign.with && !mayHave(terms("with")))) return [];
  // A shape may be seen in the region, and its term outside.
  let found = findTerms(terms("any"), passage, sign.shape ? passage.whole : region);
  if (found.length === 0) return found;
  if (sign.near && !sign.shape) found = mayHavePartner(found, terms("near"), reading);
  found = found.filter((sighting) => reading.isEvidence(sighting));
  if (sign.not_in) {
    found = outside(found, reading.find(terms("not_in"), reading.around(found)), reading);
  }
  if (sign.shape && found.length > 0) found = SHAPES[sign.shape](found, reading);
  return found.filter((sighting) => isOfItsKind(sighting, rule, reading));
}

/** Most have none, and this spares guessing what kind of text their rows are. */
function mayHavePartner(
  sightings: Sighting[],
  near: readonly Term[],
  reading: Reading,
): Sighting[] {
  const partners = findTerms(near, reading.passage, reading.around(sightings));
  return sightings.filter((sighting) =>
    reading.closest(partners, sighting, reading.inRows, 0) ??
      reading.closest(partners, sighting, reading.inWords, NEAR_WORDS)
  );
}

function outside(sightings: Sighting[], phrases: Sighting[], reading: Reading): Sighting[] {
  return sightings.filter((sighting) => !reading.closest(phrases, sighting, () => Infinity, 0));
}

function isOfItsKind(sighting: Sighting, { role, sign }: Rule, reading: Reading): boolean {
  // A folder can name a subject, but /usr/local/ is not bash's local.
  if (role !== "subjects" && isFolder(sighting)) return false;
  if (sign.only_in && reading.kindOf(sighting) !== sign.only_in) return false;
  // Code proves no failure.
  return role !== "symptoms" || reading.kindOf(sighting) !== "code";
}
