// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Diagnoser } from "../../src/diagnose/diagnoser.ts";
import { MENTION_KINDS } from "../../src/diagnose/mentions/kinds.ts";
import { findOurs } from "../support/examples.ts";

const PREFIXES = [
  "",
  "2026-03-04T10:00:00.1234567Z ",
  "test (linux)\tRun tests\t2026-03-04T10:00:00.1234567Z ",
  "web-1  | ",
  "#12 0.345 ",
];
const diagnoser = new Diagnoser([{ slug: "ours", notes: { messages: ["disk is full"] } }]);
const behind = (prefix, text) => text.replace(/^/gm, prefix);

for (const { note, examples, lookalikes, exampleTest } of MENTION_KINDS) {
  const find = (text) => {
    const diagnosis = diagnoser.begin(exampleTest);
    diagnosis.write(exampleTest ? `Shop\n${text}` : text);
    return diagnosis.end()[0];
  };
  // What a program printed is no document.
  const prefixes = /looks like/.test(note) ? [""] : PREFIXES;
  Deno.test(`each example is a mention: ${note}`, () => {
    assert.ok(examples.length > 0 && lookalikes.length > 0);
    for (const text of prefixes.flatMap((prefix) => examples.map((one) => behind(prefix, one)))) {
      const found = find(text);
      assert.deepEqual([found?.confidence, found?.doubt?.note], ["possible", note], text);
    }
  });

  Deno.test(`each lookalike is likely: ${note}`, () => {
    for (const text of prefixes.flatMap((prefix) => lookalikes.map((one) => behind(prefix, one)))) {
      assert.equal(find(text)?.confidence, "likely", text);
    }
  });
}

// Each runner ran one suite twice. Only in "known" does a test fail with the message.
const RUNS = new URL("../data/runs/", import.meta.url);
for (const [scenario, confidence] of [["decoy", "possible"], ["known", "likely"]]) {
  for (const name of readdirSync(new URL(scenario, RUNS)).filter((one) => one.endsWith(".txt"))) {
    Deno.test(`the message is ${confidence} in the log ${scenario}/${name}`, async () => {
      const text = readFileSync(new URL(`${scenario}/${name}`, RUNS), "utf8");
      assert.equal((await findOurs(["ledger is locked"], text))?.confidence, confidence);
    });
  }
}

const CASES = [
  ["ok <number> - migrates", "ok 7 - migrates # SKIP no database", "likely"],
  ["migrates # SKIP no database", "ok 7 - migrates # SKIP no database", "likely"],
  ["await page.click('#pay')", "  11 |   go();\n> 12 |   await page.click('#pay');", "likely"],
  ['Expected: "Welcome"', '    Expected: "Welcome"\n    Received: ""', "likely"],
  [["npm ci", "ECONNRESET"], "+ npm ci\nnpm error code ECONNRESET", "likely"],
  [["uploads", "timeout"], "  ✓ uploads\n  ✕ lists\nError: timeout", "possible"],
  [["not ok 5 uploads", "timeout"], "not ok 5 uploads\nok 6 has a timeout", "possible"],
  [["TestUpload", "reset"], "=== RUN   TestUpload\n    a_test.go:9: reset", "likely"],
  [["TestUpload", "reset"], "=== RUN   TestUpload\n--- PASS: TestUpload (0s)\nreset", "possible"],
  [["FAIL: TestUpload", "reset"], "--- FAIL: TestUpload (0s)\n=== RUN   TestReset", "possible"],
  // A later first item with a doubt must not take the place of the sure one.
  [["upload failed", "reset"], "upload failed\n  ✓ says upload failed\nreset by peer", "likely"],
];
for (const [message, text, confidence] of CASES) {
  Deno.test(`${JSON.stringify(message)} is ${confidence} in ${JSON.stringify(text)}`, async () => {
    assert.equal((await findOurs([message], text))?.confidence, confidence);
  });
}

Deno.test("a likely finding has the lines where it happened, and not those that mention it", async () => {
  const text = "  ✓ says disk is full\nError: disk is full\n  ✓ adds\nFATAL: disk is full";
  const { confidence, line, lines } = await findOurs(["disk is full"], text);
  assert.deepEqual([confidence, line, lines], ["likely", 2, [2, 4]]);
});
