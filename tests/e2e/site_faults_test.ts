// @ts-nocheck: tests have no type annotations.
// Each runtime has its own HTTP client, so these run on all three programs.
import assert from "node:assert/strict";
import { SITE_COUNT } from "../support/data.ts";
import { gzipSync } from "node:zlib";
import { connectTo } from "../support/client.ts";
import { testEachProgram, withCatalog } from "../support/programs.ts";
import {
  CATALOG,
  redirectTo,
  startRudeSite,
  startSite,
  status,
  streamOf,
  VERDICT,
} from "../support/site.ts";

function serve(program, { catalogUrl }, timeout) {
  return connectTo(withCatalog(program, catalogUrl, timeout));
}

async function warningOf(server) {
  const { count, catalog } = await server.call("list_recipes", { refresh: true });
  assert.ok(count > 0);
  assert.equal(catalog.source, "bundled");
  return catalog.warning;
}

testEachProgram("each failure is named, and the site's return is noticed", async (program) => {
  await using site = startSite();
  await using elsewhere = startSite();
  await using server = await serve(program, site);
  const healthy = site.files[CATALOG];
  const failures = [
    [status(404), /HTTP 404/],
    [status(429, { "retry-after": "120" }), /HTTP 429/],
    [status(500), /HTTP 500/],
    ["<html>Sign in</html>", /not JSON/],
    [redirectTo(elsewhere.catalogUrl), /redirects to .* outside the catalog's origin/],
  ];
  for (const [file, cause] of failures) {
    site.files[CATALOG] = file;
    assert.match(await warningOf(server), cause);
  }
  assert.deepEqual(elsewhere.requests, []);
  site.files[CATALOG] = healthy;
  assert.equal((await server.call("list_recipes", { refresh: true })).catalog.source, "network");
});

testEachProgram("a BOM, gzip and a redirect within the origin are all read", async (program) => {
  await using site = startSite();
  await using server = await serve(program, site);
  const text = site.files["/moved.json"] = JSON.stringify(site.files[CATALOG]);
  const gzipped = () => new Response(gzipSync(text), { headers: { "content-encoding": "gzip" } });
  for (const file of [`\ufeff${text}`, gzipped, redirectTo("/moved.json")]) {
    site.files[CATALOG] = file;
    const { count, catalog } = await server.call("list_recipes", { refresh: true });
    assert.deepEqual([count, catalog.source], [SITE_COUNT, "network"]);
  }
});

testEachProgram("a site that hangs or stalls is not waited for", async (program) => {
  for (const stalls of [false, true]) {
    await using site = startSite();
    if (stalls) site.files[CATALOG] = streamOf("{", 1, { stall: true });
    else site.hold(CATALOG);
    await using server = await serve(program, site, "0.2");
    assert.match(await warningOf(server), /timed out after 0.2 s/);
  }
});

testEachProgram("a connection that is cut or refused is named", async (program) => {
  let closedSite;
  for (const reply of ["", 'HTTP/1.1 200 OK\r\ncontent-length: 999\r\n\r\n{"index":']) {
    await using site = closedSite = startRudeSite(reply);
    await using server = await serve(program, site);
    assert.match(await warningOf(server), /connection was reset/);
  }
  await using server = await serve(program, closedSite);
  assert.match(await warningOf(server), /connection refused/);
});

testEachProgram("a verdict that cannot be had leaves the catalog alone", async (program) => {
  await using site = startSite();
  await using server = await serve(program, site);
  site.files[VERDICT] = status(502);
  const { kind, reason, catalog } = await server.call("lookup_verdict", { slug: "otter-7" });
  assert.deepEqual([kind, catalog.source], ["unavailable", "network"]);
  assert.match(reason, /HTTP 502/);
});
