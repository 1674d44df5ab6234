import type { Recipe } from "../catalog/schemas.ts";
import type { TermsBySlug } from "../catalog/terms.ts";
import { cutMiddle } from "../text.ts";
import { splitChatter } from "./chatter.ts";
import { append } from "./collections.ts";
import { termsFromEntry } from "./entry_terms.ts";
import { type Phrase, PhraseFinder, type Sightings } from "./phrases.ts";
import type { Word } from "./words.ts";

/**
 * The weight of signs that a diagnosis needs within so many lines of its subject. Any long log
 * holds a few signs by chance, so scattered ones must weigh more.
 */
const CLOSE = { lines: 8, enough: 3 };
const SCATTERED = { lines: 40, enough: 5 };
/** How close a sign's `near` term must be. */
const NEAR_WORDS = 12;
/** Of more than this, chatter aside, only the two ends are read: a call must stay quick. */
const MAX_BYTES = 1 << 20;

interface Term {
  text: string;
  phrase: Phrase;
}

interface Profile {
  recipe: Recipe;
  /** Breaks ties: recipes with notes first, then catalog order. */
  rank: number;
  subject: Term[];
  signs: { weight: number; any: Term[]; near?: Term[] }[];
}

/** One place where the text shows a subject or a sign. */
interface Clue {
  word: Word;
  terms: string[];
}

export interface Diagnosis {
  recipe: Recipe;
  weight: number;
  evidence: string[];
}

/** Decides which recipe's bug a text describes, if any. It knows recipes only by their terms. */
export class Diagnoser {
  readonly #finder = new PhraseFinder();
  readonly #bySubject = new Map<Phrase, Profile[]>();

  constructor(recipes: readonly Recipe[], terms: TermsBySlug) {
    const compile = (texts: string[]): Term[] =>
      texts.map((text) => ({ text, phrase: this.#finder.add(text) }));
    for (const [position, recipe] of recipes.entries()) {
      const noted = terms.get(recipe.slug);
      const { subject, signs } = noted ?? termsFromEntry(recipe);
      const profile: Profile = {
        recipe,
        rank: noted ? position : recipes.length + position,
        subject: compile(subject),
        signs: signs.map(({ weight, any, near }) => ({
          weight,
          any: compile(any),
          near: near && compile(near),
        })),
      };
      for (const { phrase } of profile.subject) append(this.#bySubject, phrase, profile);
    }
  }

  diagnose(text: string): Diagnosis | undefined {
    const [report, chatter] = splitChatter(text);
    return this.#strongestIn(report) ?? this.#strongestIn(chatter);
  }

  #strongestIn(text: string): Diagnosis | undefined {
    const sightings = this.#finder.find(cutMiddle(text, MAX_BYTES));
    const named = new Set([...sightings.keys()].flatMap((seen) => this.#bySubject.get(seen) ?? []));
    const plausible = [...named].filter((profile) =>
      weightAtMost(profile, sightings) >= CLOSE.enough
    );
    let strongest: Diagnosis | undefined;
    for (const profile of plausible.sort((a, b) => a.rank - b.rank)) {
      strongest = weigh(profile, sightings, strongest?.weight ?? 0) ?? strongest;
    }
    return strongest;
  }
}

/** A cheap bound that spares most recipes the real weighing. */
function weightAtMost({ signs }: Profile, sightings: Sightings): number {
  let total = 0;
  for (const { weight, any } of signs) {
    if (weight > 0 && any.some(({ phrase }) => sightings.has(phrase))) total += weight;
  }
  return total;
}

/** The best case for one recipe around any mention of its subject, if it outweighs `toBeat`. */
function weigh(profile: Profile, sightings: Sightings, toBeat: number): Diagnosis | undefined {
  // A folder can name the subject (site-packages/pandas/), but shows no sign (/usr/local/).
  const outsideFolders = (terms: Term[]): Clue[] =>
    cluesOf(terms, sightings).filter(({ word }) => !word.isFolder);
  const signs = profile.signs.map(({ weight, any, near }) => {
    const clues = near ? paired(outsideFolders(any), outsideFolders(near)) : outsideFolders(any);
    return { weight, clues };
  });
  const mentions = cluesOf(profile.subject, sightings)
    .filter(({ word }, index, all) => word.line !== all[index - 1]?.word.line);

  let strongest: Diagnosis | undefined;
  for (const { lines, enough } of [CLOSE, SCATTERED]) {
    // What speaks against a recipe, such as another error's name, may be a whole traceback away.
    const seekers = signs.map(({ weight, clues }) => ({
      weight,
      clueAround: seeker(clues, "line", weight < 0 ? SCATTERED.lines : lines),
    }));
    for (const mention of mentions) {
      let total = 0;
      const evidence = [...mention.terms];
      for (const { weight, clueAround } of seekers) {
        const clue = clueAround(mention.word);
        if (clue) total += weight;
        if (clue && weight > 0) evidence.push(...clue.terms);
      }
      if (total >= enough && total > (strongest?.weight ?? toBeat)) {
        strongest = { recipe: profile.recipe, weight: total, evidence: [...new Set(evidence)] };
      }
    }
  }
  return strongest;
}

function cluesOf(terms: Term[], sightings: Sightings): Clue[] {
  return terms
    .flatMap(({ text, phrase }) => {
      const terms = [text];
      return (sightings.get(phrase) ?? []).map((word) => ({ word, terms }));
    })
    .sort((a, b) => a.word.position - b.word.position);
}

function paired(clues: Clue[], partners: Clue[]): Clue[] {
  const partnerAround = seeker(partners, "position", NEAR_WORDS);
  return clues.flatMap(({ word, terms }) => {
    const partner = partnerAround(word);
    return partner ? [{ word, terms: [...terms, ...partner.terms] }] : [];
  });
}

/** Finds a clue within reach of a word. Asked in text order, it passes each clue only once. */
function seeker(
  clues: Clue[],
  measure: "line" | "position",
  reach: number,
): (word: Word) => Clue | undefined {
  let next = 0;
  return (word) => {
    let clue = clues[next];
    while (clue && clue.word[measure] < word[measure] - reach) clue = clues[++next];
    return clue && clue.word[measure] <= word[measure] + reach ? clue : undefined;
  };
}
