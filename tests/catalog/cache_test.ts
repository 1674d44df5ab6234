// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { slugsOf } from "../support/client.ts";
import { madeUpRecipe, SITE_COUNT, verdictFile } from "../support/data.ts";
import { CATALOG, status, VERDICT } from "../support/site.ts";
import { SNAPSHOT_DATE, START, worldTest } from "../support/world.ts";

const provenance = async ({ call }, args) => (await call("list_recipes", args)).catalog;
const later = (seconds) => new Date(Date.parse(START) + seconds * 1000).toISOString();

worldTest("nothing is fetched before it is needed, and no timer is left after", async (world) => {
  assert.equal(world.site.requests.length, 0);
  assert.deepEqual(await provenance(world), { source: "network", as_of: START });
  assert.equal(world.clock.timers.size, 0);
});

worldTest("the catalog is served from memory for five minutes, then revalidated", async (world) => {
  await provenance(world);
  world.clock.advance(299);
  assert.deepEqual(await provenance(world), { source: "network", as_of: START });
  assert.equal(world.site.requests.length, 1);

  world.clock.advance(1);
  const { count, catalog } = await world.call("list_recipes");
  assert.deepEqual([count, catalog], [SITE_COUNT, { source: "network", as_of: later(300) }]);
  assert.deepEqual(world.site.requests.map(({ etag }) => etag !== null), [false, true]);
});

worldTest("a changed catalog is seen after the TTL", { flags: { ttl: "10" } }, async (world) => {
  assert.equal((await world.call("match_error", { text: "heron" })).matches.length, 0);
  world.site.recipes.push(madeUpRecipe(world.site.origin, "heron-1"));
  assert.equal((await world.call("list_recipes")).count, SITE_COUNT);
  world.clock.advance(10);
  assert.equal((await world.call("match_error", { text: "heron" })).matches.length, 1);
});

worldTest("refresh asks the site within the TTL", async ({ call, site }) => {
  await call("list_recipes");
  site.recipes.pop();
  assert.equal((await call("list_recipes", { refresh: true })).count, SITE_COUNT - 1);
});

worldTest("a clock that is set back does not prolong the TTL", async (world) => {
  await provenance(world);
  world.clock.advance(-3600);
  await provenance(world);
  assert.equal(world.site.requests.length, 2);
});

worldTest("concurrent calls share one request", async (world) => {
  const release = world.site.hold(CATALOG);
  const calls = Array.from({ length: 50 }, (_, n) => provenance(world, { refresh: n % 2 === 1 }));
  await world.site.requested(CATALOG);
  release();
  for (const { source } of await Promise.all(calls)) assert.equal(source, "network");
  assert.equal(world.site.requests.length, 1);
});

/** Starts a call whose request hangs, and lets its wait run out. */
async function timedOutCall(world) {
  const answer = world.call("list_recipes");
  await world.site.requested(CATALOG);
  world.clock.advance(3);
  return await answer;
}

worldTest("a request that outlasts the wait serves a later call", async (world) => {
  const release = world.site.hold(CATALOG);
  const { recipes, catalog } = await timedOutCall(world);
  assert.deepEqual(slugsOf(recipes), ["bundled-1"]);
  assert.deepEqual([catalog.source, catalog.as_of], ["bundled", SNAPSHOT_DATE]);
  assert.match(catalog.warning, /timed out after 3 s/);
  // The clock stands still, so a call that waited again would never end.
  assert.equal((await provenance(world)).source, "bundled");

  release();
  while (world.clock.timers.size > 0) await new Promise((resolve) => setTimeout(resolve));
  assert.equal((await provenance(world)).source, "network");
  assert.equal(world.site.requests.length, 1);
});

const FETCHERS = {
  "fetch": fetch,
  // A real fetch ends some time after its abort, and longer on a busy machine.
  "a fetch that outlives its abort": (url, { signal: _, ...options }) => fetch(url, options),
};
for (const [name, fetcher] of Object.entries(FETCHERS)) {
  const title = `a request is given up 10 s after the wait, and then tried anew, with ${name}`;
  worldTest(title, { fetcher }, async (world) => {
    const healthy = world.site.files[CATALOG];
    world.site.hold(CATALOG);
    await timedOutCall(world);
    world.site.files[CATALOG] = healthy;
    world.clock.advance(9);
    assert.equal((await provenance(world, { refresh: true })).source, "bundled");
    world.clock.advance(1);
    assert.match((await provenance(world)).warning, /timed out after 3 s/);
    assert.equal((await provenance(world, { refresh: true })).source, "network");
  });
}

worldTest("an outage serves the last good copy, and ends when the site is back", async (world) => {
  const healthy = world.site.files[CATALOG];
  await provenance(world);
  world.site.files[CATALOG] = status(503);
  world.clock.advance(300);
  const { count, catalog } = await world.call("list_recipes");
  assert.deepEqual([count, catalog.source, catalog.as_of], [SITE_COUNT, "stale", START]);
  assert.match(catalog.warning, /HTTP 503/);

  world.site.files[CATALOG] = healthy;
  world.clock.advance(30);
  assert.deepEqual(await provenance(world), { source: "network", as_of: later(330) });
});

const BACK_OFFS = [
  ["30 s", {}, {}, 30],
  ["Retry-After in seconds", { "retry-after": "120" }, {}, 120],
  ["Retry-After as a date", { "retry-after": new Date(later(90)).toUTCString() }, {}, 90],
  ["30 s when Retry-After is nonsense", { "retry-after": "soon" }, {}, 30],
  ["the TTL when that is shorter", {}, { ttl: "5" }, 5],
  ["the TTL at most", { "retry-after": "999999" }, {}, 300],
];
for (const [name, headers, flags, seconds] of BACK_OFFS) {
  worldTest(`after a failure the site is left alone for ${name}`, { flags }, async (world) => {
    world.site.files[CATALOG] = status(429, headers);
    await provenance(world);
    world.clock.advance(seconds - 1);
    assert.match((await provenance(world)).warning, /HTTP 429/);
    assert.equal(world.site.requests.length, 1);
    world.clock.advance(1);
    await provenance(world);
    assert.equal(world.site.requests.length, 2);
  });
}

worldTest("refresh overrides the back-off", async (world) => {
  const healthy = world.site.files[CATALOG];
  world.site.files[CATALOG] = status(500);
  await provenance(world);
  world.site.files[CATALOG] = healthy;
  assert.equal((await provenance(world, { refresh: true })).source, "network");
});

worldTest("offline mode makes no request", { flags: { offline: true } }, async (world) => {
  const { source, warning } = await provenance(world, { refresh: true });
  assert.equal(source, "bundled");
  assert.match(warning, /offline mode/);
  assert.match((await world.call("lookup_verdict", { slug: "bundled-1" })).reason, /offline mode/);
  await world.call("get_recipe", { slug: "bundled-1", include: ["readme", "script"] });
  assert.equal(world.site.requests.length, 0);
});

worldTest("verdicts follow the same policy", async ({ call, site, clock }) => {
  const lookUp = (refresh) => call("lookup_verdict", { slug: "otter-7", refresh });
  await Promise.all([lookUp(), lookUp()]);
  site.files[VERDICT] = verdictFile({ verdict: "unreproduced" });
  assert.equal((await lookUp()).snapshot.verdict, "reproduced");
  assert.equal(site.requestsFor(VERDICT).length, 1);
  assert.equal((await lookUp(true)).snapshot.verdict, "unreproduced");

  site.files[VERDICT] = status(500);
  clock.advance(300);
  const { snapshot, verdict_source } = await lookUp();
  assert.deepEqual([snapshot.verdict, verdict_source.source], ["unreproduced", "stale"]);
});

worldTest("only the 256 most recently used verdicts are kept", async ({ call, site, publish }) => {
  const recipes = Array.from(
    { length: 257 },
    (_, n) => madeUpRecipe(site.origin, `otter-${n + 7}`),
  );
  await publish(recipes);
  for (const { slug } of recipes.slice(0, 256)) await call("lookup_verdict", { slug });
  for (const slug of ["otter-7", "otter-263", "otter-7", "otter-8"]) {
    await call("lookup_verdict", { slug });
  }
  assert.equal(site.requestsFor(VERDICT).length, 1);
  assert.equal(site.requestsFor(VERDICT.replace("7", "8")).length, 2);
});
