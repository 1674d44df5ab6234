import type { Catalog } from "../../catalog/parse.ts";
import type { Recipe } from "../../catalog/schemas.ts";
import { Diagnoser } from "../../diagnose/diagnoser.ts";
import { notesFor } from "../../known/carried.ts";
import type { NotesBySlug } from "../../known/schema.ts";
import { Scorer } from "../../score/scorer.ts";
import { Suggester } from "./suggest.ts";

/** One version of the catalog, with our notes on it. Each index is built when first needed. */
export class Library {
  readonly recipes: readonly Recipe[];
  readonly bySlug: ReadonlyMap<string, Recipe>;
  readonly notes: NotesBySlug;
  /** Says which entries or notes were skipped. Empty if none was. */
  readonly warning: string;
  #scorer?: Scorer;
  #diagnoser?: Diagnoser;
  #suggester?: Suggester;

  constructor(catalog: Catalog, bundledNotes: NotesBySlug) {
    const { notes, warning } = notesFor(catalog.recipes, bundledNotes);
    this.recipes = catalog.recipes;
    this.bySlug = catalog.bySlug;
    this.notes = notes;
    this.warning = [catalog.warning, warning].filter(Boolean).join(" ");
  }

  get scorer(): Scorer {
    return this.#scorer ??= new Scorer(this.recipes);
  }

  get diagnoser(): Diagnoser {
    return this.#diagnoser ??= new Diagnoser(
      this.recipes.map((recipe) => ({
        slug: recipe.slug,
        recipe,
        notes: this.notes.get(recipe.slug),
      })),
    );
  }

  get suggester(): Suggester {
    return this.#suggester ??= new Suggester(this.recipes, this.notes);
  }
}
