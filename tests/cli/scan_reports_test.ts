// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { folderWith, PORT, PORT_LINE, runIn } from "../support/folder.ts";
import { SOURCE, testEachProgram } from "../support/programs.ts";
import { failed, suite } from "../support/reports.ts";

const TICKET = "https://tracker.test/browse/SHOP-12";
const KNOWN = suite(failed("starts", PORT_LINE), failed("stops", PORT_LINE));
const shop = () =>
  folderWith({
    ".vivarium/known/port.json": { ...PORT, upstream_url: TICKET },
    ".vivarium/known/tape.json": { summary: "Gone.", messages: ["tape is on fire"], tags: ["old"] },
    "known.xml": KNOWN,
    "new.xml": suite(failed("totals", "\n  expected 41, got 42\n  at total")),
    "again.xml": suite(failed("ships", "no courier"), failed("totals", "expected 41, got 57")),
    "green.xml": suite("<testcase/>"),
    "cut.xml": KNOWN.slice(0, -20),
    "empty.xml": "",
    "build.log": PORT_LINE,
    "marked.xml": suite(failed("&#10;::error::a [b](c) `d` &lt;e&gt;", "::stop-commands::x")),
    "many.xml": suite(...Array.from({ length: 13 }, (_, n) => failed(`t${n}`, "no"))),
  });
const scan = ({ path }, ...args) => runIn(SOURCE, path, ["scan", ...args]);

testEachProgram("scan says which failed tests are known, and which are not", async (program) => {
  using folder = shop();
  const { code, stdout } = await runIn(program, folder.path, [
    "scan",
    "known.xml",
    "new.xml",
    "--json",
  ]);
  const { findings: [{ line, tests, test_count }], failures } = JSON.parse(stdout);
  assert.deepEqual([code, line, tests, test_count], [0, 3, ["Shop starts", "Shop stops"], 2]);
  const unexplained = [{
    file: "new.xml",
    line: 3,
    test: "Shop totals",
    message: "expected 41, got 42",
  }];
  assert.deepEqual(failures, { total: 3, known: 2, unexplained });
});

Deno.test("each format leads with the counts, and has the tests and the ticket", async () => {
  using folder = shop();
  for (const format of ["text", "github", "markdown", "summary"]) {
    const { stdout } = await scan(folder, "known.xml", "new.xml", "--format", format);
    assert.match(stdout.split("\n")[0], /3 tests failed: 2 are known, and 1 is not\./);
    assert.ok(stdout.includes("Shop totals") && stdout.includes(TICKET), stdout);
    assert.equal(stdout.includes("Shop starts; Shop stops"), format !== "summary");
  }
});

Deno.test("--all-known gives 0 only when whole reports have failures that are all known", async () => {
  using folder = shop();
  for (
    const [args, code, cause = /^$/] of [
      [["known.xml", "green.xml"], 0],
      [["known.xml", "--tag", "old", "--tag", "Flaky"], 0],
      [["known.xml", "--tag", "old"], 1],
      [["known.xml", "--tag", "flakey"], 1, /No note has the tag "flakey"/],
      [["known.xml", "new.xml"], 1],
      [["green.xml"], 1],
      [["known.xml", "cut.xml"], 2, /"cut.xml": it is cut short/],
      [["known.xml", "empty.xml"], 2, /"empty.xml": it is empty/],
      [["known.xml", "build.log"], 2, /"build.log": --all-known needs a JUnit report/],
      [["known.xml", "*.xml"], 2, /does not exist/],
    ]
  ) {
    const answer = await scan(folder, "--all-known", "--json", ...args);
    assert.equal(answer.code, code, args.join(" "));
    assert.match(answer.stderr, cause);
    assert.equal(JSON.parse(answer.stdout).failures === undefined, code === 2);
  }
});

Deno.test("a summary has what recurs, what was never seen and what has no note", async () => {
  using folder = shop();
  const { stdout } = await scan(
    folder,
    "again.xml",
    "new.xml",
    "known.xml",
    "build.log",
    "--format",
    "summary",
  );
  assert.match(
    stdout,
    /port: 2 files, 2 tests[^]*never seen\n {2}tape\n[^]*2 tests: expected <number>, got <number>[^]*1 test: no courier/,
  );
});

Deno.test("a test's name and message stay text", async () => {
  using folder = shop();
  for (const format of ["text", "github", "markdown", "summary"]) {
    const { stdout } = await scan(folder, "marked.xml", "--format", format);
    assert.doesNotMatch(stdout, /^\s*::(error|stop-commands)/m);
    if (format === "markdown") {
      assert.match(stdout, /^- `` Shop +::error::a \[b\]\(c\) `d` <e> `` at/m);
    }
  }
});

Deno.test("GitHub's tenth annotation of a level says how many more there are", async () => {
  using folder = shop();
  const lines = (await scan(folder, "many.xml", "--format", "github")).stdout.match(
    /^::warning.*/gm,
  );
  assert.deepEqual(lines.flatMap((line, at) => line.includes("And 3 more") ? at + 1 : []), [10]);
});
