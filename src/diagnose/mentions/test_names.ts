// A suite names its tests after the errors that it tests for, and prints those names on a good day.
import { examplesOf, type Form, hasForm, type MentionKind, nearRow, type Place } from "./place.ts";

const TICKED = /^\s*[✓✔√] /;

const ENDS: readonly Form[] = [
  // Jest, Vitest, Mocha, Node, AVA, Playwright, Bats, PHPUnit, Pest and others.
  [/^\s*[✓✔√✅○↓↩✎⊘∅»]\uFE0F?\s(.*)/du, "  ✓ says disk is full (3 ms)"],
  // Bats and Mocha's list write the mark over the name. JUnit's console puts the mark last.
  [/^ {3}(.*)\d\/\d+ [✓-] (.*)/d, "   says disk is full1/3 ✓ says disk is full"],
  [/^ +(.*):$/d, "    disk is full: \r  ✔ disk is full: 0ms", isRepeatedWithTick],
  [/^[\s│|]*(?:[├└]─|[+']--) (.*) (?:[✔↷]|\[(?:OK|S)\])(.*)/d, "│  ├─ says disk is full ✔"],
  // A skipped test in Mocha and Playwright. Without ticks beside the dash, the row is a list's item.
  [/^\s+- (.*)/d, "  ✔ adds\n  - says disk is full", isBesideTick],
  [
    /^\s*- (?:\[(?:skip|todo)\] (.*)|(.*) (?:\(skipped.*\)|# (?:SKIP|TODO))$| \d+ (.* › .*))/d,
    "  - [skip] disk is full",
  ],
  // TAP, which Node, Bats, Perl, QUnit and tape print.
  [/^\s*ok(?: +\d+| -) (.*?)(?:# (?:SKIP|skip|TODO)(.*))?$/d, "ok 3 - says disk is full"],
  [/^\s*(?:not ok \d+ (.*)# (?:SKIP|TODO)|# (?:SKIP|TODO) )(.*)/d, "# SKIP says disk is full"],
  // Bun, Pester, xUnit, GoogleTest and Boost.
  [
    /^\s*(?:\((?:pass|skip|todo)\)|\[\+\]|\[ *(?:OK|PASS(?:ED)?|SKIP(?:PED)?|DISABLED) *\]) (.*)/d,
    "[       OK ] Shop.DiskIsFull (0 ms)",
  ],
  [/^\[xUnit\.net [\d:.]+\](.*) \[(?:PASS|SKIP)\]$/d, "[xUnit.net 00:00:00.2] A.DiskIsFull [SKIP]"],
  // Go, gotestsum, nextest, pytest with xdist or -rA, TestNG, Automake and Jest's files.
  [
    /^\s*(?:--- |=== |\[gw\d+\] (?:\[ *\d+%\] )?|TRY \d+ )?(?:PASS(?:ED)?|SKIP(?:PED)?|XFAIL|XPASS):? (.*)/d,
    "    --- PASS: TestOpen/disk_is_full (0.00s)",
  ],
  [/"Action":"(?:pass|skip)".*"Test":"(.*)/d, '{"Action":"pass","Test":"TestDiskIsFull"}'],
  [
    /"Test":"(.*)","Output":"\s*--- (?:PASS|SKIP):(.*)/d,
    '{"Test":"T","Output":"--- PASS: TDiskIsFull',
  ],
  // pytest and Gradle.
  [
    /^(?=.*(?:::| > ))(.*) (?:PASSED|SKIPPED|XFAIL|XPASS)(?: (\(.*\)))?(?: +\[[ \d%/]+\])?$/d,
    "tests/test_a.py::test_open[disk is full] PASSED     [ 50%]",
  ],
  // Cargo, Deno, unittest, prove, Bazel and CTest.
  [
    /^(.*) \.{2,} ?(?:ok|ignored|skipped|expected failure)((?:,| [('"\d]).*)?$/d,
    "test ledger::disk_is_full ... ok",
  ],
  [
    /^(\w+ \([\w.]+\))$/d,
    "test_disk_is_full (a.T.test_disk_is_full)\nSays so. ... ok",
    nearRow(1, / \.\.\. (?:ok|skipped.*)$/),
  ],
  [/^(@?\/\/\S+) +(?:\(cached\) )?(?:PASSED|SKIPPED)\b/d, "//shop:disk_is_full   PASSED in 0.1s"],
  [
    /^ *\d+\/\d+ Test +#\d+: (.*)[. ](?:Passed|\*\*\*Skipped|\*\*\*Not Run \(Disabled\)) +[\d.]+ sec/d,
    "1/2 Test #1: disk is full ......   Passed    0.00 sec",
  ],
  [/^\s+\d+ - (.*) \((?:Skipped|Disabled)\)$/d, "\t  3 - disk is full (Skipped)"],
  // Meson, .NET, XCTest and PHPUnit.
  [/^ *\d+\/\d+ (.*) (?:OK|SKIP|EXPECTEDFAIL) +[\d.]+s/d, "1/2 disk is full OK       0.02s"],
  [
    /^\s*(?:Passed|Skipped|passed|skipped) +(.* [[(][<\d ms.]+[\])]|[\w.]+(?:\(.*\))?)$/d,
    "  Passed Shop.Tests.DiskIsFull [2 ms]",
  ],
  [
    /^Test [Cc]ase (.*) (?:passed|skipped) \(/d,
    "Test Case 'Shop.testDiskIsFull' passed (0.1 seconds)",
  ],
  [/^(?:Test (?:Passed|Skipped) | \[x\] )(.*)/d, "Test Passed (ShopTest::testDiskIsFull)"],
  // Surefire, for a class or a test.
  [
    /^Tests run: \d+, Failures: 0, Errors: 0,(.*)|^(.*) -- Time elapsed: [\d.]+ s$/d,
    "Tests run: 2, Failures: 0, Errors: 0, Skipped: 0 -- in shop.DiskIsFullTest",
  ],
  // Minitest, test-unit, ExUnit, and what RSpec and Jasmine list as pending.
  [/^(.*#test_.*) = [\d.]+ s = [.S]$/d, "ShopTest#test_disk_is_full = 0.00 s = ."],
  [/^(.*#test_.*) \[.*\]:$/d, "Skipped:\nA#test_disk_is_full [a.rb:5]:", nearRow(-1, /Skipped:$/)],
  [/^ +(test.*):\s+(?:\.: \([\d.]+\)|[OP])$/d, "  test_disk_is_full:\t\t.: (0.000050)"],
  [/^(?:Omission|Pending): .*\[(.*)\]$/d, "Omission: omitted. [test_disk_is_full(ShopTest)]"],
  [/^ +\* ((?:doc)?test .*\[L#\d+\])$/d, "  * test says disk is full (0.01ms) [L#3]"],
  [/^ +(.*) \(PENDING: (.*)/d, "  says disk is full (PENDING: Not yet implemented)"],
  [
    /^\s*\d+\) (.*)/d,
    "1) says disk is full\n  Temporarily disabled with xit",
    nearRow(1, /^\s+(?:# )?(?:Temporarily (?:skipp|disabl)ed|Not yet implemented|No reason given)/),
  ],
];

/** Also the rows that name a test and do not say how the test ended. */
const STARTS: readonly Form[] = [
  // Go, GoogleTest, nextest, CTest and Node.
  [
    /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME) |\[ RUN +\]|(?:START|SLOW) +[[(]|Start +\d+: |# Subtest: |▶ )(.*)/d,
    "=== RUN   TestOpen/disk_is_full",
  ],
  [
    /"Action":"(?!fail)\w+".*"Test":"(.*?)"(?:\}|,"Output":"(?:=== \w+ (.*))?)/d,
    '{"Action":"run","Package":"shop","Test":"TestDiskIsFull"}',
  ],
  // pytest with xdist or -s, and Cargo with --nocapture: what follows the name is the test's output.
  [
    /^(?!.* (?:PASSED|FAILED|ERROR|RERUN)\b)([^\s:]+\.py::[\w:]+(?:\[.*?\])?)(?: |$)/d,
    "a.py::test[disk is full]",
  ],
  [/^test (\S+) (?:\.\.\.(?! FAILED)|has been running for)/d, "test disk_is_full ... opening"],
  // Playwright, Gradle, xUnit, Surefire and JUnit's console.
  [/^\[\d+\/\d+\] (.* › .*)/d, "[1/4] a.spec.js:3:1 › says disk is full"],
  [/^(.* > .*) (?:STARTED|STANDARD_OUT|STANDARD_ERROR)$/d, "ShopTest > says disk is full STARTED"],
  [/^(.*) \[(?:STARTING|FINISHED)\]/d, "[xUnit.net 00:00:00.2] Shop.DiskIsFull [STARTING]"],
  [/^Running ([\w$]+\.[\w.$]+)$/d, "[INFO] Running shop.DiskIsFullTest"],
  [/^(?:Started|Finished|Skipped): +(.*\[engine:.*)/d, "Started:  diskIsFull() ([engine:junit])"],
  // Vitest, above what a test has logged.
  [/^std(?:out|err) \| (.* > .*)/d, "stdout | a.test.js > says disk is full"],
  // PHPUnit, TeamCity's messages, Boost, Catch2, doctest, shUnit2 and tape.
  [
    /^Test (?:(.*) (?:started|ended)$|(?:Prepar\w+(?: Started)?|Finished) (\(.*))/d,
    "Test 'ShopTest::testDiskIsFull' started",
  ],
  [
    /^##teamcity\[test(?:Suite)?(?:Started|Finished|Ignored) (.*)/d,
    "##teamcity[testStarted name='disk is full']",
  ],
  [
    /\b(?:Entering|Leaving) test (?:case|suite) (.*)/d,
    'a.cc(5): Entering test case "disk_is_full"',
  ],
  [/^(?:\d+\.\d+ s|TEST CASE): (.*)/d, "0.000 s: says disk is full"],
  [/^(test\w+)$/d, "test_disk_is_full"],
  [/^# (.*)/d, "TAP version 13\n# says disk is full\nok 1 fine", isTapeHeading],
];

function isBesideTick(place: Place): boolean {
  const indent = place.text.search(/\S/);
  return [-3, -2, -1, 1, 2, 3].map((rows) => place.near(rows) ?? "")
    .some((row) => TICKED.test(row) && row.search(/\S/) === indent);
}

function isRepeatedWithTick(place: Place): boolean {
  const next = place.near(1) ?? "";
  return TICKED.test(next) && next.includes(place.text.trim());
}

/** After "not ok", a row with # is an error. */
function isTapeHeading(place: Place): boolean {
  return nearRow(-1, /^(?:TAP version|ok \d|\s+\.\.\.$|# SKIP)/)(place) &&
    nearRow(1, /^(?:not )?ok \d/)(place);
}

export const PASSED_TEST: MentionKind = {
  note: "The message is in the name of a test that passed or was skipped.",
  test: "ends",
  covers: (place) => hasForm(ENDS, place),
  examples: examplesOf(ENDS),
  lookalikes: [
    "  ✕ says disk is full (2 ms)",
    "not ok 3 - disk is full",
    "status=200 OK but disk is full",
    "Error: disk is full, and the check PASSED",
    "Skipped the backup, as the disk is full",
    "Errors:\n  - disk is full",
    "Writing the ledger ... disk is full",
    "not ok 2 saves\n# disk is full\nok 3 adds",
  ],
};

export const STARTED_TEST: MentionKind = {
  note: "The message is in the name of a test that starts.",
  test: "starts",
  covers: (place) => hasForm(STARTS, place),
  examples: examplesOf(STARTS),
  lookalikes: [
    "a.py::test_open disk is full",
    "a.py::test[disk is full] FAILED   [ 50%]",
    "test open ... Error: disk is full",
    "Running low: disk is full",
    '{"Action":"output","Test":"TestOpen","Output":"    a_test.go:4: disk is full"}',
  ],
};

/** Runners repeat a failed test's name within its failure: as a heading, and in the stack. */
function isInOwnName({ text, start, end, testName = "" }: Place): boolean {
  const name = testName.split(/ [›>] |::/).at(-1) ?? "";
  const at = text.lastIndexOf(name, start);
  return at >= 0 && end <= at + name.length && !/(?:Error|Exception)\w*: $/.test(text.slice(0, at));
}

export const FAILED_TEST: MentionKind = {
  note: 'The message is only in the name of the test. A note on a name needs "exact": true.',
  test: "starts",
  covers: isInOwnName,
  exampleTest: "shop › says disk is full",
  examples: ["a.spec.js:9:3 says disk is full\nError: expected 41"],
  lookalikes: ["a.spec.js:9:3 says disk is full\nError: disk is full"],
};
