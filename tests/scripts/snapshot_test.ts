// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectTo, slugsOf } from "../support/client.ts";
import { catalogOf, SITE_COUNT, verdictFile } from "../support/data.ts";
import { copyProject, denoTask, SOURCE, tempDir } from "../support/programs.ts";
import { CATALOG, startSite, status, VERDICT } from "../support/site.ts";

function snapshotOf(project) {
  const read = (name) => [name, readFileSync(join(project, "snapshot", name), "utf8")];
  const names = readdirSync(join(project, "snapshot"), { recursive: true });
  return Object.fromEntries(names.filter((name) => name.includes(".")).map(read));
}

Deno.test("a new snapshot is served offline, verdicts included, and the notes stay", async () => {
  using temp = tempDir();
  await using site = startSite();
  const project = copyProject(temp.path);
  const before = snapshotOf(project);
  const { code, stdout } = await denoTask(project, "snapshot", "--catalog-url", site.catalogUrl);
  assert.equal(code, 0);
  assert.match(
    stdout,
    new RegExp(`Saved ${SITE_COUNT} recipes and 2 verdicts\\.\nNo notes yet.*: otter-7\n$`),
  );
  for (const name of ["words.json", join("known", "lark-1585.json")]) {
    assert.equal(snapshotOf(project)[name], before[name]);
  }

  const args = [...SOURCE.args.with(-1, join(project, "main.ts")), "--offline"];
  await using server = await connectTo({ ...SOURCE, args });
  assert.deepEqual(slugsOf((await server.call("list_recipes")).recipes), slugsOf(site.recipes));
  const { snapshot, verdict_source } = await server.call("lookup_verdict", { slug: "otter-7" });
  assert.deepEqual([snapshot, verdict_source.source], [site.files[VERDICT], "bundled"]);
  const kept = await server.call("lookup_verdict", { slug: "lost-update" });
  assert.deepEqual([kept.kind, kept.truncated], ["snapshot", true]);
  assert.match(kept.snapshot.credit, /Vivarium's authors/);
});

Deno.test("any failure leaves the snapshot untouched", async () => {
  using temp = tempDir();
  const project = copyProject(temp.path);
  const before = snapshotOf(project);
  const failures = [
    [CATALOG, () => status(404), /HTTP 404/],
    [CATALOG, () => catalogOf([]), /no recipes/],
    [CATALOG, ({ recipes }) => catalogOf([...recipes, null]), /1 bad entry/],
    [VERDICT, () => status(500), /HTTP 500/],
    [VERDICT, () => verdictFile({ verdict: "pass" }), /invalid verdict/],
  ];
  for (const [path, fileFor, cause] of failures) {
    await using site = startSite();
    site.files[path] = fileFor(site);
    const { code, stderr } = await denoTask(project, "snapshot", "--catalog-url", site.catalogUrl);
    assert.equal(code, 1);
    assert.match(stderr, cause);
    assert.deepEqual(snapshotOf(project), before);
  }
});
