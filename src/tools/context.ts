import type { Network } from "../catalog/cache.ts";
import type { Notes } from "../catalog/notes.ts";
import type { Catalog } from "../catalog/parse.ts";
import { Site } from "../catalog/site.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import { loadTerms } from "../catalog/terms.ts";
import { Diagnoser } from "../match/diagnose.ts";
import { Scorer } from "../match/score.ts";
import { Suggester } from "../match/suggest.ts";

/** Everything that outlives one call. */
export interface Context {
  site: Site;
  notes: Notes;
  scorer(catalog: Catalog): Scorer;
  diagnoser(catalog: Catalog): Promise<Diagnoser>;
  suggester(catalog: Catalog): Suggester;
}

export function createContext(network: Network, snapshot: Snapshot, notes: Notes): Context {
  return {
    site: new Site(network, snapshot),
    notes,
    scorer: oncePerCatalog(({ recipes }) => new Scorer(recipes)),
    diagnoser: oncePerCatalog(async ({ recipes }) => new Diagnoser(recipes, await loadTerms())),
    suggester: oncePerCatalog(({ recipes }) => new Suggester(recipes, notes)),
  };
}

/** An index is built when first needed, and goes when its version of the catalog does. */
function oncePerCatalog<T>(build: (catalog: Catalog) => T): (catalog: Catalog) => T {
  const built = new WeakMap<Catalog, T>();
  return (catalog) => {
    const index = built.get(catalog) ?? build(catalog);
    built.set(catalog, index);
    return index;
  };
}
