// What `scan` found, and the words for it that its formats share.
import { counted, oneLine } from "../../base/text.ts";
import type { Provenance } from "../../catalog/schemas.ts";
import type { ShownFinding } from "../findings.ts";
import { STDIN } from "../input.ts";

/** Of the unexplained tests, as text and in Markdown. */
export const MAX_SHOWN_TESTS = 10;

export type FileFinding = ShownFinding & { file: string };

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

export function moreTests({ unexplained }: Failures): string | undefined {
  const more = unexplained.length - MAX_SHOWN_TESTS;
  return more > 0 ? `And ${more} more, which --json lists.` : undefined;
}
