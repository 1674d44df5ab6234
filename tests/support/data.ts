// @ts-nocheck: tests have no type annotations.
import { readFileSync } from "node:fs";

const PUBLIC_SITE = "https://aletheia-works.github.io";

function read(name) {
  return readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
}

export const readJson = (name) => JSON.parse(read(name));
export const readLines = (name) => read(name).trim().split("\n").map((line) => JSON.parse(line));

/** The recipes that the notes describe, hosted at `origin`. Kept apart from the snapshot. */
export function knownRecipes(origin) {
  return JSON.parse(read("catalog.json").replaceAll(PUBLIC_SITE, origin)).recipes;
}

/** A made-up Layer 2 recipe, which no snapshot or note can know. */
export function madeUpRecipe(origin, slug = "otter-7", fields = {}) {
  const page_url = `${origin}/vivarium/repro/${slug.replace("-", "/")}/`;
  return {
    slug,
    layer: 2,
    project: slug.split("-")[0],
    issue: 7,
    title: `A made-up bug, ${slug}`,
    page_url,
    source_url: `https://github.com/example/vivarium/tree/main/src/layer2_docker/${slug}`,
    verdict_url: `${page_url}verdict.json`,
    expected_verdict: "reproduced",
    ...fields,
  };
}

export function catalogOf(recipes) {
  return { index: "v1", contract: "v1", recipes };
}

export function verdictFile(fields = {}) {
  return {
    contract: "v1",
    verdict: "reproduced",
    exit_code: 0,
    image_tag: "registry.test/candidate:1",
    image_digest: "",
    captured_at: "2026-01-02T03:04:05Z",
    stdout: '{"reproduced": true}\n',
    stderr_tail: "",
    ...fields,
  };
}

export function nestedJson(depth) {
  return "[".repeat(depth) + "]".repeat(depth);
}

export const RUBY_ERROR =
  "a.rb:3:in '<main>': encoding mismatch in dynamic regexp: US-ASCII and UTF-8 (RegexpError)";
export const FIXED_POSTGRES_RUN = {
  exit_code: 1,
  stdout: 'starting\n{\n  "actual_final": 2,\n  "reproduced": false\n}\n',
};

/** The mock site has the known recipes and one that is made up. */
export const KNOWN_COUNT = readJson("catalog.json").recipes.length;
export const SITE_COUNT = KNOWN_COUNT + 1;
