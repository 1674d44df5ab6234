// What several tools say about recipes.
import * as z from "zod";
import type { Catalog } from "../catalog/parse.ts";
import type { Recipe } from "../catalog/schemas.ts";
import { quote } from "../text.ts";
import type { Context } from "./context.ts";

/** Left open in output schemas: the site adds fields, and clients validate answers. */
export function openObject<T>(): z.ZodType<T> {
  return z.custom<T>().meta({ type: "object" });
}

export const unknownSlugFields = {
  error: z.string().optional(),
  suggestions: z.array(z.string()).optional(),
};

export function unknownSlug(
  slug: string,
  catalog: Catalog,
  context: Context,
): { error: string; suggestions: string[] } {
  return {
    error: `Recipe not found: no recipe has the slug ${quote(slug)}.`,
    suggestions: context.suggester(catalog).suggest(slug),
  };
}

/** `roundtrip` is the site's own workflow record, and longer than all the rest. */
export function withoutRoundtrip({ roundtrip: _, ...recipe }: Recipe): Recipe {
  return recipe;
}
