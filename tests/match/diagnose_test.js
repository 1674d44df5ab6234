import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { loadNotes } from "../../src/catalog/notes.ts";
import { loadTerms } from "../../src/catalog/terms.ts";
import { knownRecipes, madeUpRecipe, readLines, RUBY_ERROR } from "../support/data.js";
import { worldTest } from "../support/world.js";

const SETS = readdirSync(new URL("../data", import.meta.url)).filter((name) =>
  /^reports/.test(name)
);

async function diagnosed(call, text) {
  return (await call("match_error", { text, limit: 1 })).diagnosis.slug ?? null;
}

for (const set of SETS) {
  worldTest(`${set}: at least 80% are diagnosed, and at most 4% falsely`, async ({ call }) => {
    const reports = readLines(set);
    let [right, wrong] = [0, 0];
    for (const { text, expect } of reports) {
      const slug = await diagnosed(call, text);
      if (slug) slug === expect ? right++ : wrong++;
    }
    const known = reports.filter(({ expect }) => expect).length;
    assert.ok(right >= 0.8 * known, `${right} of ${known} diagnosed`);
    assert.ok(wrong <= 0.04 * reports.length, `${wrong} of ${reports.length} false`);
  });
}

const eachLine = (text, change) => text.split("\n").map(change).join("\n");
const LOG_LINES = [
  "[INFO] Compiling module 14 of 200 in /usr/local/src/app",
  "npm warn deprecated inflight@1.0.6: This module is not supported",
  "test_orders.py::test_total PASSED [ 41%]",
  "worker 3 kept the counter at 0, so the update was skipped",
  "Downloading layer 9f3c1a: 12.5MB/80MB",
];
const LOG = Array.from({ length: 600 }, (_, n) => LOG_LINES[n % LOG_LINES.length]).join("\n");
const PASTES = {
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "colors": (text) => text.replace(/\w+/g, "\x1b[1;31m$&\x1b[0m"),
  "GitHub's timestamps": (text) => eachLine(text, (line) => `2026-03-01T10:20:30.1234567Z ${line}`),
  "bracketed timestamps": (text) => eachLine(text, (line) => `[2026-03-01 10:20:30] ${line}`),
  "a code fence": (text) => `\`\`\`bash\n${text}\n\`\`\``,
  "full-width letters": (text) =>
    text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  "600 lines of log before it": (text) => `${LOG}\n${text}`,
  "600 lines of log after it": (text) => `${text}\n${LOG}`,
};
for (const [name, paste] of Object.entries(PASTES)) {
  worldTest(`a report's diagnosis is the same with ${name}`, async ({ call }) => {
    const changed = [];
    for (const { id, text } of SETS.flatMap(readLines)) {
      if (await diagnosed(call, paste(text)) !== await diagnosed(call, text)) changed.push(id);
    }
    assert.deepEqual(changed, []);
  });
}

worldTest("a diagnosis says what the bug is, what to do, and why it fits", async ({ call }) => {
  const { diagnosis } = await call("match_error", { text: RUBY_ERROR });
  assert.deepEqual([diagnosis.found, diagnosis.slug], [true, "ruby-21709"]);
  assert.match(diagnosis.summary, /RegexpError/);
  assert.match(diagnosis.workaround, /Regexp\.new/);
  assert.ok(diagnosis.evidence.includes("encoding mismatch in dynamic regexp"));
});

worldTest("shared words give matches, but no diagnosis", async ({ call }) => {
  const { diagnosis, matches } = await call("match_error", { text: "Cannot find module 'x'" });
  assert.equal(matches[0].recipe.slug, "find-xargs-whitespace");
  assert.equal(diagnosis.found, false);
  assert.match(diagnosis.note, /only share words/);
});

worldTest("a subject alone is never enough", async ({ call, site }) => {
  const subjects = [...(await loadTerms()).values()].flatMap(({ subject }) => subject);
  const enough = [];
  for (const subject of [...subjects, ...site.recipes.map(({ project }) => project)]) {
    if (await diagnosed(call, `I have a problem: ${subject}`)) enough.push(subject);
  }
  // These two are not only names: each is the bug's own diagnostic or trigger.
  assert.deepEqual(enough, ["sc2155", "u-ca-iso8601"]);
});

worldTest("a folder called local is not bash's local", async ({ call }) => {
  const failure = "x=$(false) fails in bash, but the exit code is 0";
  assert.equal(await diagnosed(call, `/usr/local/bin/run: ${failure}`), null);
  assert.equal(await diagnosed(call, `local ${failure}`), "bash-local-shadows-exit");
});

worldTest("an error that repeats like a log's chatter is still diagnosed", async ({ call }) => {
  assert.equal(await diagnosed(call, `${LOG}\n${`${RUBY_ERROR}\n`.repeat(50)}`), "ruby-21709");
});

worldTest("a recipe that the catalog lacks is not diagnosed", async ({ call, site, publish }) => {
  await publish(site.recipes.filter(({ slug }) => slug !== "ruby-21709"));
  assert.equal(await diagnosed(call, RUBY_ERROR), null);
});

worldTest("a recipe without notes is diagnosed from its entry", async ({ call, site, publish }) => {
  await publish([madeUpRecipe(site.origin, "heron-12", {
    title: "heron/heron#12",
    language: "go",
    symptom: "cursor-leak-on-rollback",
    tags: ["heron", "savepoint", "connection-pool"],
  })]);
  const text = "Heron leaks cursors after a rollback";
  const { diagnosis } = await call("match_error", { text });
  assert.deepEqual(diagnosis, {
    found: true,
    slug: "heron-12",
    evidence: ["heron", "cursor", "leak", "rollback"],
  });
  for (
    const other of [
      "heron heron/heron#12 go",
      "heron: connection refused",
      "cursor leak on rollback",
    ]
  ) {
    assert.equal(await diagnosed(call, other), null);
  }
});

Deno.test("each of the known recipes has valid terms, and notes with a workaround", async () => {
  const [notes, terms] = [loadNotes(), await loadTerms()];
  for (const { slug, layer } of knownRecipes("https://site.test")) {
    const { workaround, fix_entry } = notes.get(slug);
    assert.ok(terms.has(slug) && workaround && (layer > 1 || fix_entry), slug);
  }
  assert.deepEqual([...terms.keys()].filter((slug) => !notes.has(slug)), []);
});
