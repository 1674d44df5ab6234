// Runners and compilers list the source around a failure, and say what a test had expected. The
// statement that they mark is where the failure happened, so only its quotes and comments are mentions.
import { form, isInQuotesOrComment, type MentionKind, type Place, rowsWhile } from "./place.ts";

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
function pytestListingAt(place: Place): { rows: string[]; own: number; next?: string } {
  const isListed = (row: string): boolean => INDENTED.test(row) || PYTEST_MARKED.test(row);
  if (!isListed(place.text)) return { rows: [], own: 0 };
  const [above, below] = [rowsWhile(place, -1, isListed), rowsWhile(place, 1, isListed)];
  const rows = Array.from({ length: above + below + 1 }, (_, at) => place.near(at - above) ?? "");
  return { rows, own: above, next: place.near(below + 1) };
}

function isInPytestListing(place: Place): boolean {
  const { rows, own, next = "" } = pytestListingAt(place);
  const marked = rows.findIndex((row) => PYTEST_MARKED.test(row));
  return marked >= 0 && PYTEST_END.test(next) && (own < marked || isInQuotesOrComment(place, 1));
}

/** A long function has its marked statement out of reach. */
function isInLongPytestListing(place: Place): boolean {
  const { rows, next } = pytestListingAt(place);
  return next === undefined && /^\s+(?:async )?def |^\s+@/.test(rows[0] ?? "") &&
    !rows.some((row) => PYTEST_MARKED.test(row));
}

/** Python indents a frame's statement, which may have several rows, further than the frame. */
function isUnderPythonFrame(place: Place): boolean {
  const indentOf = (row: string): number => row.search(/\S/);
  if (!INDENTED.test(place.text) || !isInQuotesOrComment(place)) return false;
  const above = rowsWhile(place, -1, (row) => INDENTED.test(row) && !PYTHON_FRAME.test(row));
  const frame = place.near(-above - 1) ?? "";
  const statement = Array.from({ length: above + 1 }, (_, rows) => place.near(-rows) ?? "");
  return PYTHON_FRAME.test(frame) && statement.every((row) => indentOf(row) > indentOf(frame));
}

function isAfterStatementLead(place: Place): boolean {
  const lead = STATEMENT_LEAD.exec(place.text);
  return lead !== null && isInQuotesOrComment(place, lead[0].length);
}

export const LISTED_SOURCE: MentionKind = {
  note: "The message is in source code that a runner or a compiler lists.",
  rules: {
    "numbered listing": ["  11 |   diskIsFull();\n> 12 |   total();", isNumbered],
    "pytest's listing": ["    disk_is_full()\n>   total()\nE   OSError", isInPytestListing],
    "pytest's long listing": ["    def test_a():\n        disk_is_full()", isInLongPytestListing],
    "Python's frame": ['  File "a.py", line 3\n    check("disk is full")', isUnderPythonFrame],
    "statement after a lead": ['  Failure/Error: save("disk is full")', isAfterStatementLead],
    "statement above carets": [
      'int t = "disk is full";\n        ^',
      (place) => CARETS.test(place.near(1) ?? "") && isInQuotesOrComment(place),
    ],
  },
};

export const EXPECTATION: MentionKind = {
  note: "The message is what a test expected, and not what the test got.",
  rules: {
    "label": form(
      '    Expected substring: "disk is full"',
      /^(?:E\s|\s)*(?:expected(?: (?:substring|pattern|message|regex))?|regex) ?: +(["'`/].*)/di,
    ),
    "RSpec's error": form(
      'expected IOError with "disk is full" but nothing was raised',
      /\bexpected \w\S* with (.*?)(?: but nothing was raised|, got |$)/d,
    ),
    "Chai's error": form(
      "expected f to throw error including 'disk is full' but got 'no'",
      / to throw (?:error (?:including|matching) )?(['/].*?)(?: but |$)/d,
    ),
    "PHPUnit's error": form(
      "Failed asserting that exception message 'no' contains 'disk is full'.",
      /exception message .* (?:contains|matches) (.*)/d,
    ),
    "unittest's error": form(
      'AssertionError: "disk is full" does not match "no"',
      /^AssertionError: (".*") does not match "/d,
    ),
    "repeated assertion": form(
      'a.cc:6: ERROR: CHECK_THROWS_WITH( save(), "disk is full" ) did NOT throw at all!',
      /(?:_THROWS?\w*|toThrow\w*|\.throws|[rR]aises\w*|raise_error)[(:](.*)/d,
      (place) => isInQuotesOrComment(place) && !/ threw /.test(place.text.slice(0, place.start)),
    ),
  },
};
