// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { Scanner } from "../../src/app/scanner.ts";
import { holds } from "../support/property.ts";
import { failed, suite } from "../support/reports.ts";

const LOCKED = "Error: ledger is locked";
const scanner = new Scanner(
  Object.entries({
    lock: { messages: ["ledger is locked"] },
    slow: { messages: [["uploads a file", "timed out"]] },
    named: { messages: ["test_upload"], exact: true },
  }).map(([slug, notes]) => ({ slug, notes, notesFile: `${slug}.json` })),
);

function scan(xml, size = 65536) {
  return scanner.scan((async function* () {
    for (let at = 0; at < xml.length; at += size) yield xml.slice(at, at + size);
  })());
}
const countsOf = (
  { failed },
) => [failed.length, failed.filter((one) => one.unexplained === undefined).length];
const out = (text) => `<system-out>${text}</system-out>`;
const LONG = "INFO all is well in this line of the output\n".repeat(30_000);

// Each is a report, how many tests failed in it, and how many of those are known.
const CASES = {
  "entities": [
    suite(failed("a", "ledger&#32;is &#x1B;[31mlocked&#27;[0m &amp; &#8; &nope;")),
    1,
    1,
  ],
  "a message in an attribute": [suite(`<testcase><error message="${LOCKED}"/></testcase>`), 1, 1],
  "output before the failure": [suite(`<testcase>${out(LOCKED)}<failure/></testcase>`), 1, 1],
  "a known failure and an unknown one": [
    suite(`<testcase><failure>${LOCKED}</failure><error>no</error></testcase>`),
    1,
    0,
  ],
  "two tests with one name": [suite(failed("a", LOCKED), failed("a", "no")), 2, 1],
  "a list that names the test": [suite(failed("uploads a file", "timed out")), 1, 1],
  "a list over two tests": [suite(failed("uploads a file", "no"), failed("b", "timed out")), 2, 0],
  "a message in a name": [
    suite(failed("says ledger is locked", "FAIL: says ledger is locked")),
    1,
    0,
  ],
  "an exact name": [suite(failed("test_upload", "no"), failed("test_uploads", "no")), 2, 1],
  "the output of a suite with one test": [suite(out(LOCKED), failed("a", "exited")), 1, 1],
  "the output of a suite with two": [suite(failed("a", "no"), "<testcase/>", out(LOCKED)), 1, 0],
  "the output of a suite with a suite": [
    suite(failed("a", "no"), "<testsuite><testcase/></testsuite>", out(LOCKED)),
    1,
    0,
  ],
  "an error in a suite": [suite(`<error>${LOCKED}</error>`), 1, 1],
  "an attempt": [
    suite(`<testcase><failure/><rerunFailure>${out(LOCKED)}</rerunFailure></testcase>`),
    1,
    0,
  ],
  "a suite of another name": [suite(`<undefined>${failed("a", LOCKED)}</undefined>`), 1, 1],
  "a Go parent": [
    suite(failed("TestA", "=== RUN   TestA\n--- FAIL: TestA (0s)"), failed("TestA/b", LOCKED)),
    1,
    1,
  ],
  "a Go parent that printed": [
    suite(failed("TestA", "no\n--- FAIL: TestA (0s)"), failed("TestA/b", LOCKED)),
    2,
    1,
  ],
  "a Go parent that crashed": [
    suite(failed("TestA", "=== RUN   TestA"), failed("TestA/b", LOCKED)),
    2,
    1,
  ],
  "a Go test with no subtest": [
    suite(failed("TestA", "--- FAIL: TestA (0s)"), failed("TestAb", LOCKED)),
    2,
    1,
  ],
  "a long body": [suite(failed("a", LONG + LOCKED), failed("b", LONG)), 2, 1],
  "long output": [
    suite(`<testcase>${out(`<![CDATA[${LONG}${LOCKED}]]>`)}<failure/></testcase>`),
    1,
    1,
  ],
  "long output of a pass": [
    suite(`<testcase>${out(LONG + LOCKED)}</testcase>`, failed("a", "no")),
    1,
    0,
  ],
  "a declared entity": [
    `<!DOCTYPE a [<!ENTITY b "${LOCKED}">]><testsuite>${failed("a", "&b;")}</testsuite>`,
    1,
    0,
  ],
  "two reports in one stream": [suite(failed("a", LOCKED)) + suite(failed("b", "no")), 2, 1],
};
for (const [name, [xml, ...counts]] of Object.entries(CASES)) {
  Deno.test(`a report with ${name} has ${counts[0]} failed and ${counts[1]} known`, async () => {
    const report = await scan(xml);
    assert.deepEqual([report.fault, countsOf(report)], [undefined, counts]);
    const hasMessage = xml.includes(LOCKED) && !xml.includes("ENTITY");
    if (hasMessage) assert.ok(report.findings.some(({ slug }) => slug === "lock"));
  });
}

// Each runner ran one suite twice. Only in "known" does a test fail with the message.
const RUNS = new URL("../data/runs/", import.meta.url);
for (const [scenario, known, confidence] of [["decoy", 0, "possible"], ["known", 1, "likely"]]) {
  for (const name of readdirSync(new URL(scenario, RUNS)).filter((one) => one.endsWith(".xml"))) {
    Deno.test(`the report ${scenario}/${name} has ${known} known`, async () => {
      const report = await scan(readFileSync(new URL(`${scenario}/${name}`, RUNS), "utf8"));
      assert.deepEqual([report.fault, countsOf(report)[1], report.findings[0].confidence], [
        undefined,
        known,
        confidence,
      ]);
      assert.ok(report.failed.length > 0 && report.failed.every((one) => one.unexplained !== ""));
    });
  }
}

const WHOLE = suite(
  failed("a", LOCKED),
  `<testcase name="b">${out("<![CDATA[x]]>")}</testcase>`,
  failed("c", "no"),
);

Deno.test("a report that is cut anywhere is never whole", async () => {
  for (let length = 0; length < WHOLE.trimEnd().length; length++) {
    const { fault, failed } = await scan(WHOLE.slice(0, length));
    assert.ok(fault !== undefined || failed === undefined, String(length));
  }
});

Deno.test("where a report is cut into chunks changes nothing", async () => {
  const whole = await scan(WHOLE);
  await holds(
    40,
    fc.integer({ min: 1, max: 60 }),
    async (size) => assert.deepEqual(await scan(WHOLE, size), whole),
  );
});

Deno.test("a message outside every failure is possible, at the line of its test", async () => {
  const pass = (name, text) => `<testcase\nname="${name}">${out(text)}</testcase>`;
  const { findings: [found] } = await scan(
    suite(pass("a", "x&#10;y&#10;z"), pass("b", LOCKED), pass("c", "x")),
  );
  assert.deepEqual([found.confidence, found.line], ["possible", 5]);
  assert.match(found.doubt.note, /in no failure/);
});

Deno.test("what is not a whole report has a fault that names the cause", async () => {
  for (
    const [xml, cause, isOverLimit] of [
      [suite("<a>".repeat(200)), /nested over 100/, true],
      [suite(`<testcase name="${"a".repeat(1_100_000)}"/>`), /over 1 MiB/, true],
      [suite(`<${"a".repeat(3_000_000)}/>`), /over 1 MiB/, true],
      [suite("<testcase></failure>"), /not well-formed XML at line 3/, false],
      [`${WHOLE}npm error exit 1`, /not well-formed/, false],
      [`${WHOLE}<checkstyle/>`, /"checkstyle" after the report/, false],
    ]
  ) {
    const report = await scan(xml);
    assert.match(report.fault, cause);
    assert.equal(report.isOverLimit, isOverLimit);
  }
});

Deno.test("other XML is a log", async () => {
  const { findings, failed } = await scan(`<TestRun><testsuite/>${LOCKED}</TestRun>`);
  assert.deepEqual([findings[0].confidence, failed], ["likely", undefined]);
});

Deno.test("no place in a report loses a message", async () => {
  for (
    const part of [
      `<!-- ${LOCKED} -->`,
      LOCKED,
      `<testcase>${LOCKED}</testcase>`,
      `<testcase><skipped message="${LOCKED}"/></testcase>`,
      `<properties><property name="a" value="${LOCKED}"/></properties>`,
      `<testsuite name="${LOCKED}"/>`,
    ]
  ) {
    const report = await scan(suite(failed("a", "no"), part));
    assert.deepEqual(
      [countsOf(report), report.findings[0]?.confidence],
      [[1, 0], "possible"],
      part,
    );
  }
});

Deno.test("a likely finding counts only the tests that it is likely in", async () => {
  const { findings: [found] } = await scan(
    suite(failed("a", `throw new Error("${LOCKED}");`), failed("b", LOCKED)),
  );
  assert.deepEqual([found.confidence, found.line, found.tests, found.testCount], ["likely", 4, [
    "Shop b",
  ], 1]);
});
