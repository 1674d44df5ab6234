// Where one sign of a bug's notes counts. docs/notes-format.md gives each key in words.
import type { Notes, Sign } from "../../known/schema.ts";
import type { Sighting } from "../text/passage.ts";
import { type Measure, REACH, type Reading } from "./reading.ts";
import { SHAPES } from "./shapes.ts";
import { isFolder, joined } from "./sightings.ts";
import type { Term, Terms } from "./terms.ts";

/** How close, in words, a sign's `near` and `not_near` terms are. For `near`, one sentence will do too. */
const NEAR_WORDS = 10;

/** In the order of their worth as evidence. */
const ROLES = ["code", "symptoms", "circumstances", "subjects", "against"] as const;
export type Role = typeof ROLES[number];

export interface NamedSign {
  role: Role;
  name: string;
  sign: Sign;
}

export interface Rule extends NamedSign {
  terms: Record<"any" | "not_in" | "near" | "not_near" | "with" | "unless", Term[]>;
}

export function signsOf(notes: Notes): NamedSign[] {
  return ROLES.flatMap((role) =>
    Object.entries(notes[role] ?? {}).map(([name, sign]) => ({ role, name, sign }))
  );
}

/** Every finding has one of these, and its other signs are sought around it. */
export function isCenter({ role, sign }: NamedSign): boolean {
  return role === "subjects" || role === "code" || Boolean(sign.distinctive);
}

export function compileRule(named: NamedSign, terms: Terms): Rule {
  const { sign } = named;
  return {
    ...named,
    terms: {
      any: terms.of(sign.any),
      not_in: terms.of(sign.not_in),
      near: terms.of(sign.near),
      not_near: terms.of(sign.not_near),
      with: terms.of(sign.with),
      unless: terms.of(sign.unless),
    },
  };
}

/** In the order of the text. */
export function sightingsOf({ role, sign, terms }: Rule, reading: Reading): Sighting[] {
  const { inWords, inProseWords, inSentences } = reading;
  const closest = (
    key: keyof typeof terms,
    to: Sighting,
    measure: Measure,
    reach: number,
  ): Sighting | undefined =>
    sign[key] && reading.closest(reading.find(terms[key]), to, measure, reach);
  const anchors = reading.find(terms.any)
    .filter((anchor) => !closest("not_in", anchor, () => Infinity, 0));
  const candidates = sign.shape && anchors.length > 0
    ? SHAPES[sign.shape](anchors, reading)
    : anchors;
  return candidates.flatMap((sighting) => {
    const partner = closest("near", sighting, inWords, NEAR_WORDS) ??
      closest("near", sighting, inSentences, 0);
    if (sign.near && !partner) return [];
    // A folder can name a subject, but /usr/local/ is not bash's local.
    if (role !== "subjects" && isFolder(sighting)) return [];
    if (sign.only_in && reading.kindOf(sighting) !== sign.only_in) return [];
    // Code proves no failure.
    if (role === "symptoms" && reading.kindOf(sighting) === "code") return [];
    if (closest("not_near", sighting, inWords, NEAR_WORDS)) return [];
    if (sign.with && !closest("with", sighting, inProseWords, REACH)) return [];
    if (closest("unless", sighting, inProseWords, REACH)) return [];
    return partner ? joined(sighting, partner, reading.passage) : sighting;
  }).sort((a, b) => a.first - b.first);
}
