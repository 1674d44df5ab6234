// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseCatalog, parseVerdict } from "../../src/catalog/parse.ts";
import { bundledSnapshot } from "../../src/catalog/snapshot.ts";
import { slugsOf } from "../support/client.ts";
import { catalogOf, madeUpRecipe, nestedJson, SITE_COUNT, verdictFile } from "../support/data.ts";
import { holds, spoiled } from "../support/property.ts";
import { CATALOG, status, VERDICT } from "../support/site.ts";
import { worldTest } from "../support/world.ts";

const BAD_CATALOGS = [
  ["a 404", status(404), /HTTP 404/],
  ["a sign-in page", "<html>Sign in</html>", /not JSON/],
  ["cut-off JSON", '{"index":"v1","recipes":[{"slug"', /not JSON/],
  ["an empty body", "", /not JSON/],
  ["null", "null", /not a catalog/],
  ["recipes that are no list", { index: "v1", recipes: {} }, /not a catalog/],
  ["a newer index", { index: "v2", recipes: [] }, /"v2".*upgrade/],
  ["an empty list", catalogOf([]), /no recipes/],
  ["nothing but bad entries", catalogOf([1, 2]), /no entry is valid/],
  ["deeply nested JSON", nestedJson(200_000), /not a catalog/],
  ["a deeply nested index", `{"index":${nestedJson(200_000)}}`, /upgrade/],
];
for (const [name, file, cause] of BAD_CATALOGS) {
  worldTest(`${name} as the catalog is named, and loses no good copy`, async ({ call, site }) => {
    await call("list_recipes");
    site.files[CATALOG] = file;
    const { count, catalog } = await call("list_recipes", { refresh: true });
    assert.deepEqual([count, catalog.source], [SITE_COUNT, "stale"]);
    assert.match(catalog.warning, cause);
  });
}

const BAD_ENTRIES = [
  ["no title", { title: undefined }, /title is missing/],
  ["tags as one string", { tags: "a,b" }, /tags is "a,b"/],
  ["layer 4", { layer: 4 }, /layer is 4/],
  ["shell syntax in its slug", { slug: "x$(id)" }, /slug is/],
  ["a javascript: link", { page_url: "javascript:alert(1)" }, /page_url is/],
  ["a file: link", { verdict_url: "file:///etc/hosts" }, /verdict_url is/],
  ["over 64 KiB of JSON", { log: "あ".repeat(22_000) }, /heron-1 is over 64 KiB/],
  ["33 levels of nesting", { extra: JSON.parse(nestedJson(32)) }, /deeper than 32/],
];
for (const [name, fields, cause] of BAD_ENTRIES) {
  worldTest(`an entry with ${name} is skipped and counted`, async ({ site, publish }) => {
    const bad = madeUpRecipe(site.origin, "heron-1", fields);
    const { recipes, catalog } = await publish([bad, madeUpRecipe(site.origin), null]);
    assert.deepEqual([slugsOf(recipes), catalog.source], [["otter-7"], "network"]);
    assert.match(catalog.warning, /2 bad entries/);
    assert.match(catalog.warning, cause);
  });
}

worldTest("of two entries with one slug the first is served", async ({ site, publish }) => {
  const twins = ["first", "second"].map((title) => madeUpRecipe(site.origin, "otter-7", { title }));
  const { recipes, catalog } = await publish(twins);
  assert.deepEqual(recipes, [twins[0]]);
  assert.match(catalog.warning, /1 bad entry.*duplicate slug "otter-7"/);
});

worldTest("an entry keeps unknown fields, in order, to 32 levels", async (world) => {
  const recipe = { later: JSON.parse(nestedJson(31)), ...madeUpRecipe(world.site.origin) };
  await world.publish([recipe]);
  const answer = await world.call("get_recipe", { slug: recipe.slug });
  assert.equal(JSON.stringify(answer.recipe), JSON.stringify(recipe));
});

worldTest(
  "an entry of the first v1 catalogs, with no facets, works in every tool",
  async (world) => {
    const { slug } = (await world.publish([
      madeUpRecipe(world.site.origin, "otter-7", { expected_verdict: undefined }),
    ])).recipes[0];
    assert.equal((await world.call("list_recipes", { tag: "a", language: "c" })).count, 0);
    assert.equal((await world.call("match_error", { text: "otter" })).matches[0].score, 4);
    assert.equal((await world.call("lookup_verdict", { slug })).kind, "snapshot");
    assert.equal((await world.call("verify_branch_fix", { slug })).path, "B");
  },
);

worldTest("any JSON as the catalog leaves every tool working", async ({ call, site }) => {
  const valid = madeUpRecipe(site.origin, "otter-7", { tags: ["a"], symptom: "b", language: "c" });
  const entries = fc.array(fc.oneof(spoiled(valid), fc.jsonValue()), { maxLength: 3 });
  await holds(150, fc.oneof(fc.jsonValue(), entries.map(catalogOf)), async (json) => {
    site.files[CATALOG] = JSON.stringify(json);
    const { recipes, catalog } = await call("list_recipes", { refresh: true });
    assert.ok(catalog.source === "network" || catalog.warning);
    assert.doesNotMatch(catalog.warning ?? "", /is not a function|Cannot read prop|iterable/);
    assert.equal((await call("match_error", { text: "otter bug", fuzzy: true })).ok, true);
    for (const { slug } of recipes) {
      assert.equal((await call("get_recipe", { slug, include: ["script"] })).found, true);
      assert.equal((await call("verify_branch_fix", { slug })).ok, true);
    }
  });
});

worldTest(
  "any JSON as a verdict is served as it is, or refused",
  async ({ call, site, publish }) => {
    let count = 0;
    await holds(150, fc.oneof(fc.jsonValue(), spoiled(verdictFile())), async (json) => {
      // A new address each time, so that no good copy stands in.
      const path = `${VERDICT}${count++}`;
      site.files[path] = JSON.stringify(json);
      await publish([madeUpRecipe(site.origin, "otter-7", { verdict_url: site.origin + path })]);
      const { kind, snapshot, reason } = await call("lookup_verdict", { slug: "otter-7" });
      if (kind === "snapshot") assert.equal(JSON.stringify(snapshot), site.files[path]);
      else assert.match(reason, /invalid verdict file/);
    });
  },
);

Deno.test("the bundled snapshot is whole, whatever it holds", () => {
  const { recipes, bySlug, warning } = parseCatalog(bundledSnapshot.catalog);
  assert.ok(recipes.length > 0);
  assert.equal(warning, undefined);
  assert.equal(new Date(bundledSnapshot.as_of).toISOString(), bundledSnapshot.as_of);
  for (const [slug, verdict] of Object.entries(bundledSnapshot.verdicts)) {
    assert.ok(bySlug.has(slug) && parseVerdict(verdict));
  }
});
