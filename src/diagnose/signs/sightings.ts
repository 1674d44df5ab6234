import type { Passage, Sighting } from "../text/passage.ts";
import { MAX_QUOTE_LENGTH } from "../text/quotes.ts";
import type { Reading } from "./reading.ts";

const STRETCH_WORDS = 20;

/**
 * Those of the passage's own rows to look around, in order. Sightings that are side by side in a
 * row have the same surroundings, so one of them will do.
 */
export function spreadOut(
  sightings: readonly Sighting[],
  { passage, inWords }: Reading,
): Sighting[] {
  const kept: Sighting[] = [];
  for (const sighting of sightings.toSorted((a, b) => a.first - b.first)) {
    const last = kept.at(-1);
    const isBeside = last?.row === sighting.row &&
      inWords(last.first, sighting.first) < STRETCH_WORDS;
    if (!isBeside && passage.owns(sighting.first)) kept.push(sighting);
  }
  return kept;
}

/** Both sightings and what is between them, where that makes one short quotation. */
export function joined(main: Sighting, partner: Sighting, passage: Passage): Sighting {
  if (partner.row !== main.row) return main;
  const both = passage.sighting(
    Math.min(main.first, partner.first),
    Math.max(main.last, partner.last),
  );
  const isShort = passage.rowOf(both.last) === both.row &&
    both.end - both.start <= MAX_QUOTE_LENGTH;
  return isShort ? both : main;
}

export function isFolder({ row: { text }, start, end }: Sighting): boolean {
  const before = text[start - 1];
  return (before === "/" || before === "\\") && before === text[end];
}
