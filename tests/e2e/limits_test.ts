// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { answerOf, errorOf } from "../support/client.ts";
import { FIXED_POSTGRES_RUN, nestedJson, RUBY_ERROR, SITE_COUNT } from "../support/data.ts";
import {
  BUNDLE,
  run,
  SOURCE,
  testEachProgram,
  testUnless,
  withArgs,
  withCatalog,
} from "../support/programs.ts";
import { CATALOG, startSite, streamOf } from "../support/site.ts";
import { openWire, toolCall } from "../support/wire.ts";

const MIB = 1 << 20;

/** V8 ends a program that outgrows its heap. A binary's flags were fixed when it was built. */
function capped(program, heapMib, site, ...flags) {
  const cap = `--max-old-space-size=${heapMib}`;
  const args = new Map([
    [BUNDLE, [cap, ...BUNDLE.args]],
    [SOURCE, SOURCE.args.toSpliced(1, 0, `--v8-flags=${cap}`)],
  ]).get(program) ?? program.args;
  return withArgs(withCatalog({ ...program, args }, site.catalogUrl), ...flags);
}

testEachProgram(
  "a message over 10 MiB is refused by its id, and the next works",
  async (program) => {
    await using site = startSite();
    await using wire = openWire(capped(program, 96, site));
    const { id, ...rest } = toolCall(7, "match_error", { text: "x".repeat(11 * MIB) });
    for (const message of [{ id, ...rest }, { ...rest, id }]) {
      const reply = await wire.ask(message);
      assert.deepEqual([reply.id, reply.error.code], [7, -32600]);
      assert.match(reply.error.message, /over 10 MiB/);
    }
    assert.match((await wire.ask("x".repeat(120 * MIB))).error.message, /over 10 MiB/);
    assert.equal((await wire.call("list_recipes")).count, SITE_COUNT);
  },
);

testEachProgram("messages just under the limit are answered", async (program) => {
  await using site = startSite();
  await using wire = openWire(capped(program, 192, site));
  const log = "worker 17 finished step 3 of the nightly import\n".repeat(200_000);
  const { diagnosis } = await wire.call("match_error", { text: `${RUBY_ERROR}\n${log}` });
  assert.equal(diagnosis.slug, "ruby-21709");
  const dense = await wire.call("match_error", { text: `${"(^|".repeat(3 * MIB)}\n${RUBY_ERROR}` });
  assert.equal(dense.diagnosis.slug, "ruby-21709");
  const branch_verdict = { exit_code: 1, stdout: log + FIXED_POSTGRES_RUN.stdout };
  const judged = await wire.call("verify_branch_fix", {
    slug: "postgres-lost-update",
    branch_verdict,
  });
  assert.equal(judged.assessment.outcome, "fixed");

  const deep = JSON.stringify(toolCall(1, "get_recipe", { slug: 0 })).replace(
    ":0",
    `:${nestedJson(1e5)}`,
  );
  assert.match(errorOf((await wire.ask(deep)).result), /deeply nested/);
});

testEachProgram("a body over 32 MiB is a failed request, and the next works", async (program) => {
  await using site = startSite();
  await using wire = openWire(capped(program, 96, site));
  const healthy = site.files[CATALOG];
  site.files[CATALOG] = streamOf(" ".repeat(MIB), Infinity);
  assert.match((await wire.call("list_recipes")).catalog.warning, /over 32 MiB/);
  site.files[CATALOG] = healthy;
  assert.equal((await wire.call("list_recipes", { refresh: true })).count, SITE_COUNT);
});

testEachProgram("command-line stdin over 10 MiB exits 2, and suggests scan", async (program) => {
  await using site = startSite();
  const stdin = "x".repeat(10 * MIB + 1);
  const { code, stdout, stderr } = await run({ ...capped(program, 96, site, "match"), stdin });
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /^Cannot read stdin: it is over 10 MiB.*scan.*\n$/);
});

// The idle server takes half of this heap, so keeping 300 bytes a call would end it.
testUnless(BUNDLE.skip, "Node bundle: 50,000 mixed calls fit in a 28 MiB heap", async () => {
  await using site = startSite();
  await using wire = openWire(capped(BUNDLE, 28, site, "--ttl", "0.5"));
  const calls = [
    (n) => ["list_recipes", { q: `query${n}` }],
    (n) => ["get_recipe", { slug: n % 2 ? `unknown-${n}` : "otter-7", include: ["readme"] }],
    () => ["lookup_verdict", { slug: "otter-7" }],
    (n) => ["match_error", { text: `${RUBY_ERROR} word${n}`, fuzzy: n % 2 === 1, limit: 1 }],
    (n) => ["verify_branch_fix", { slug: "php-12167", fix_source: `echo ${n};` }],
  ];
  for (let first = 0; first < 50_000; first += 100) {
    site.recipes[0].title = `version ${first}`;
    for (let n = first; n < first + 100; n++) wire.send(toolCall(n, ...calls[n % 5](n)));
    for (let n = 0; n < 100; n++) {
      assert.equal(answerOf((await wire.read()).result).catalog.source, "network");
    }
  }
});

// Were all these replies held at once, they would be three times this heap.
testUnless(BUNDLE.skip, "Node bundle: replies that nobody reads hold up the requests", async () => {
  await using site = startSite();
  const { command, args } = capped(BUNDLE, 48, site);
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "ignore"] });
  const closed = once(child, "close");
  child.stdin.on("error", () => {});
  const count = 8000;
  child.stdin.end(`${JSON.stringify(toolCall(1, "list_recipes"))}\n`.repeat(count));
  // Long enough for a server that read on to die. A slow machine can only make this test pass.
  await delay(4000);
  let replies = 0;
  for await (const _ of createInterface({ input: child.stdout })) replies++;
  assert.deepEqual([replies, (await closed)[0]], [count, 0]);
});
