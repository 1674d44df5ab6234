// What `scan` found, and the words for it that its formats share.
import type { ExplainedFinding } from "../../app/findings.ts";
import { counted, oneLine } from "../../base/text.ts";
import type { Provenance } from "../../catalog/schemas.ts";
import { confirmOf } from "../findings.ts";
import { STDIN } from "../input.ts";

/** Of the unexplained tests, as text and in Markdown. */
export const MAX_SHOWN_TESTS = 10;

export interface FileFinding extends ExplainedFinding {
  file: string;
  upstream_url?: string;
  tests?: string[];
  test_count?: number;
}

export interface Unexplained {
  file: string;
  line: number;
  test: string;
  message: string;
}

export interface Failures {
  total: number;
  known: number;
  unexplained: Unexplained[];
}

export interface ScanAnswer {
  findings: FileFinding[];
  failures?: Failures;
  /** What was not read, and so may hide a finding. */
  errors?: string[];
  catalog: Provenance;
}

export function whereOf({ file, line }: { file: string; line: number }): string {
  return `${file === STDIN ? "stdin" : oneLine(file)}:${line}`;
}

/** What comes before the findings, if anything. */
export function headlineOf({ findings, failures, errors }: ScanAnswer): string | undefined {
  if (!failures) {
    if (findings.length > 0) return undefined;
    return errors ? "No known bug is in what could be read." : "No known bug was found.";
  }
  const { total, known } = failures;
  if (total === 0) return "The report shows no failed test.";
  const are = (count: number): string => `${count} ${count === 1 ? "is" : "are"}`;
  return `${counted(total, "test")} failed: ${are(known)} known, and ${are(total - known)} not.`;
}

export function testsOf({ tests = [], test_count = 0 }: FileFinding): string {
  const more = test_count > tests.length ? ` and ${test_count - tests.length} more` : "";
  return tests.join("; ") + more;
}

/** What to do about a finding, by label. */
export function adviceOf(finding: FileFinding): [label: string, text: string][] {
  const { note, workaround } = finding;
  const advice = {
    But: note,
    Workaround: workaround,
    Confirm: workaround ? "" : confirmOf(finding),
    Tags: finding.tags?.join(", "),
  };
  return Object.entries(advice).flatMap(([label, text]) => text ? [[label, text]] : []);
}

export function moreTests({ unexplained }: Failures): string | undefined {
  const more = unexplained.length - MAX_SHOWN_TESTS;
  return more > 0 ? `And ${more} more, which --json lists.` : undefined;
}
