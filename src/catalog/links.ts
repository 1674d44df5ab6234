import type { Recipe } from "./schemas.ts";

const LAYER_1_SCRIPTS = new Map([
  ["python", "repro.py"],
  ["php", "repro.php"],
  ["ruby", "repro.rb"],
  ["rust", "src/main.rs"],
]);

/** A page of the site that hosts this recipe, which may be a fork's. */
export function sitePage(recipe: Recipe, path: string): URL {
  const { origin, pathname } = new URL(recipe.page_url);
  const base = pathname.slice(0, Math.max(0, pathname.lastIndexOf("/repro/")));
  return new URL(`${origin}${base}/${path}`);
}

/** A file that is published beside the recipe's page. */
export function recipeFileUrl(recipe: Recipe, name: string): string {
  const { origin, pathname } = new URL(recipe.page_url);
  return `${origin}${pathname.replace(/\/?$/, "/")}${name}`;
}

/** The name of the recipe's script, where the site's layout gives it away. */
export function scriptName({ layer, language, project }: Recipe): string | undefined {
  if (layer === 1) return LAYER_1_SCRIPTS.get((language ?? project).toLowerCase());
  return layer === 2 ? "repro.sh" : undefined;
}
