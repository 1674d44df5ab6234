// Runners and compilers list the source around a failure, and say what a test had expected. The
// statement that they mark is where the failure happened, so only its quotes and comments are mentions.
import {
  examplesOf,
  type Form,
  hasForm,
  isInQuotesOrComment,
  type MentionKind,
  type Place,
  rowsWhile,
} from "./place.ts";

/** "> 12 | ", "  12▕ ", " => 12: ". The groups take the marks, and the line's number. */
const GUTTER = /^[\s│]*(>|❱|➜|=>)?\s*(\d+)(?: *[|│▕┃]|:(?=\s|$))( >>>)?/;
/** "   |   ^^^ label", under the marked line. */
const CARETS = /^\s*[|│·:][\s|│_─-]*[\^~┬━]|^\s*[\^~]+$/;
const BARE_GUTTER = /^\s*[|│·]/;
/** AVA and Terraform mark nothing, and name the line above the listing. */
const NAMED_LINE = /^\s*[\w./-]+:(\d+)$| on \S+ line (\d+)\b/;
const INDENTED = /^\s{4}/;
const PYTEST_MARKED = /^>\s{3}/;
const PYTEST_END = /^E\s{3}|^\S+:\d+:(?: \w+)?$/;
const PYTHON_FRAME = /^\s*File ".*", line \d+|^\S+:\d+: in \S+$/;
/** RSpec and Bats give the statement within a row of their own words. */
const STATEMENT_LEAD = /^\s*Failure\/Error: |^#?\s+`(?=.*' failed)/;

function isNumbered(place: Place): boolean {
  const own = GUTTER.exec(place.text);
  if (!own || place.start < own[0].length) return false;
  const isListed = (row: string): boolean => GUTTER.test(row) || BARE_GUTTER.test(row);
  const [above, below] = [rowsWhile(place, -1, isListed), rowsWhile(place, 1, isListed)];
  const [, ...named] = NAMED_LINE.exec(place.near(-above - 1) ?? "") ?? [];
  const isMarked = (rows: number): boolean => {
    const [, mark, number, laterMark] = GUTTER.exec(place.near(rows) ?? "") ?? [];
    return number !== undefined &&
      (Boolean(mark ?? laterMark) || named.includes(number) ||
        CARETS.test(place.near(rows + 1) ?? ""));
  };
  if (isMarked(0)) return isInQuotesOrComment(place, own[0].length);
  // With no marked line, the numbers are those of a table, a backtrace or a list of causes.
  return Array.from({ length: above + below + 1 }, (_, at) => at - above).some(isMarked);
}

/** pytest lists a function, indented, down to the statement that has a ">". */
function isInPytestListing(place: Place): boolean {
  const isListed = (row: string): boolean => INDENTED.test(row) || PYTEST_MARKED.test(row);
  if (!isListed(place.text)) return false;
  const [above, below] = [rowsWhile(place, -1, isListed), rowsWhile(place, 1, isListed)];
  const rows = Array.from({ length: above + below + 1 }, (_, at) => place.near(at - above) ?? "");
  const marked = rows.findIndex((row) => PYTEST_MARKED.test(row));
  if (marked < 0) {
    // A long function has its marked statement out of reach.
    return place.near(below + 1) === undefined && /^\s+(?:async )?def |^\s+@/.test(rows[0] ?? "");
  }
  if (!PYTEST_END.test(place.near(below + 1) ?? "")) return false;
  return above < marked || isInQuotesOrComment(place, 1);
}

/** Python indents a frame's statement, which may have several rows, further than the frame. */
function isUnderPythonFrame(place: Place): boolean {
  const indentOf = (row: string): number => row.search(/\S/);
  if (!INDENTED.test(place.text)) return false;
  const above = rowsWhile(place, -1, (row) => INDENTED.test(row) && !PYTHON_FRAME.test(row));
  const frame = place.near(-above - 1) ?? "";
  const statement = Array.from({ length: above + 1 }, (_, rows) => place.near(-rows) ?? "");
  return PYTHON_FRAME.test(frame) && statement.every((row) => indentOf(row) > indentOf(frame));
}

function isInMarkedStatement(place: Place): boolean {
  const lead = STATEMENT_LEAD.exec(place.text)?.[0];
  const isMarked = lead !== undefined || CARETS.test(place.near(1) ?? "") ||
    isUnderPythonFrame(place);
  return isMarked && isInQuotesOrComment(place, lead?.length);
}

export const LISTED_SOURCE: MentionKind = {
  note: "The message is in source code that a runner or a compiler lists.",
  covers: (place) => isNumbered(place) || isInPytestListing(place) || isInMarkedStatement(place),
  examples: [
    '  11 |   const text = "disk is full";\n> 12 |   expect(total()).toBe(41);',
    "11 |   diskIsFull();\n12 |   expect(total()).toBe(41);\n       ^",
    "2 |     let n: u32 = f(); // disk is full\n  |                  ^^^ expected `u32`",
    '  a.js:7\n   6:   const text = "disk is full";\n   7:   t.is(total(), 41);',
    '    def test_total():\n        text = "disk is full"\n\n>       assert total() == 41\nE       assert 42',
    '>       with raises(OSError, match="disk is full"):\nE       Failed: DID NOT RAISE',
    '  File "a.py", line 3, in <module>\n    check("disk is full")\nNameError: check',
    'int t = "disk is full";\n        ^',
    '     Failure/Error: expect(log).to include("disk is full")',
    '#   `grep -q "disk is full" out\' failed',
  ],
  lookalikes: [
    "  11 |   open();\n> 12 |   disk_is_full();",
    '2 |     let n = "a";\n  |             ^^^ disk is full',
    "db-1  | ready\nweb-1  | FATAL: disk is full",
    " id | error\n----+------\n  1 | disk is full\n  2 | none",
    "Caused by:\n    0: cannot save\n    1: disk is full",
    ">       save()\nE       OSError: disk is full",
    ">     It says:\n>     disk is full",
    "can't save: disk is full\n~~~~~~~~",
    '    File "a.py", line 3, in save\n    OSError: "disk is full"',
  ],
};

const EXPECTATIONS: readonly Form[] = [
  // Jest, Node, Cargo, pytest and Testify.
  [
    /^(?:E\s|\s)*(?:expected(?: (?:substring|pattern|message|regex))?|regex) ?: +(["'`/].*)/di,
    '    Expected substring: "disk is full"',
  ],
  // RSpec, Chai, PHPUnit and unittest.
  [
    /\bexpected \w\S* with (.*?)(?: but nothing was raised|, got |$)/d,
    'expected IOError with "disk is full" but nothing was raised',
  ],
  [
    / to throw (?:error (?:including|matching) )?(['/].*?)(?: but |$)/d,
    "expected f to throw error including 'disk is full' but got 'no'",
  ],
  [
    /exception message .* (?:contains|matches) (.*)/d,
    "Failed asserting that exception message 'no' contains 'disk is full'.",
  ],
  [
    /^AssertionError: (".*") does not match "/d,
    'AssertionError: "disk is full" does not match "no"',
  ],
  // The assertion itself, as Catch2, doctest and Deno repeat the assertion.
  [
    /(?:_THROWS?\w*|toThrow\w*|\.throws|[rR]aises\w*|raise_error)[(:](.*)/d,
    'a.cc:6: ERROR: CHECK_THROWS_WITH( save(), "disk is full" ) did NOT throw at all!',
    (place) => isInQuotesOrComment(place) && !/ threw /.test(place.text.slice(0, place.start)),
  ],
];

export const EXPECTATION: MentionKind = {
  note: "The message is what a test expected, and not what the test got.",
  covers: (place) => hasForm(EXPECTATIONS, place),
  examples: examplesOf(EXPECTATIONS),
  lookalikes: [
    '    Received message: "disk is full"',
    'expected IOError with "no", got #<IOError: disk is full>',
    "expected f to not throw an error but 'Error: disk is full' was thrown",
    'CHECK_THROWS_WITH( save(), "no" ) threw a DIFFERENT exception: "disk is full"',
  ],
};
