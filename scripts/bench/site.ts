import { parseCatalog } from "../../src/catalog/parse.ts";
import { bundledSnapshot } from "../../src/catalog/snapshot.ts";

/** Made-up words from a vocabulary of 5,000, the same ones in every run. */
export function wordSource(seed: number): () => string {
  const below = (bound: number): number => (seed = seed * 16_807 % 2_147_483_647) % bound;
  return () => {
    let word = "";
    for (let rest = 100 + below(5000) * 173; rest > 0; rest = Math.floor(rest / 70)) {
      word += "bdfgklmnprstvz".charAt(rest % 14) + "aeiou".charAt(rest % 5);
    }
    return word;
  };
}

/** The snapshot's recipes, which have notes, and then made-up ones. */
function catalogOfSize(size: number): string {
  const word = wordSource(1);
  const { recipes: known } = parseCatalog(bundledSnapshot.catalog);
  const recipes = Array.from({ length: size }, (_, issue) => {
    const project = word();
    return known[issue] ?? {
      ...known[issue % known.length],
      slug: `${project}-${issue}`,
      project,
      issue,
      title: `${project}/${project}#${issue}`,
      symptom: `${word()}-${word()}-${word()}`,
      tags: [word(), word(), `${word()}-${word()}`],
    };
  });
  return JSON.stringify({ index: "v1", recipes });
}

/** A 4 KB traceback in the made-up recipes' words, which ends in a known bug. */
export function traceback(): string {
  const word = wordSource(2);
  const frame = (): string =>
    `  File "/srv/${word()}/${word()}.py", line 12, in ${word()}\n    ${word()}.${word()}()\n`;
  const error = "TypeError: pandas made float64 of an empty list, and object of a Series";
  return `${Array.from({ length: 100 }, frame).join("")}${error}`.slice(-4096);
}

export function serveCatalog(size: number): AsyncDisposable & { url: string } {
  const body = catalogOfSize(size);
  const options = { hostname: "127.0.0.1", port: 0, onListen(): void {} };
  const server = Deno.serve(options, () => new Response(body));
  return {
    url: `http://127.0.0.1:${server.addr.port}/vivarium/api/recipes.json`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
