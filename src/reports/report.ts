// From a JUnit report to its findings, and to the failed tests that no finding explains.
import { append } from "../base/collections.ts";
import { quote } from "../base/text.ts";
import type { Diagnoser } from "../diagnose/diagnoser.ts";
import { compareFindings, type Finding, MAX_LINES } from "../diagnose/finding.ts";
import type { FailedTest } from "./failed_test.ts";
import { JunitListener, ROOTS } from "./junit.ts";
import { firstElementOf, OverLimit, XmlReader } from "./xml.ts";

const MAX_NAMED_TESTS = 10;

export interface ReportFinding extends Finding {
  tests?: string[];
  testCount?: number;
}

export interface Report {
  findings: ReportFinding[];
  failed: FailedTest[];
  /** Why the report is not whole. The rest is then only what was found so far. */
  fault?: string;
  isOverLimit: boolean;
}

/** Undefined if more of the text must tell. */
export function isReport(head: string): boolean | undefined {
  const name = firstElementOf(head);
  return name === undefined ? undefined : name !== null && ROOTS.includes(name);
}

export async function readReport(
  chunks: AsyncIterable<string> | Iterable<string>,
  diagnoser: Diagnoser,
  ofMessages: Diagnoser,
): Promise<Report> {
  const listener = new JunitListener(diagnoser, ofMessages);
  const xml = new XmlReader(listener);
  let limit: string | undefined;
  try {
    for await (const chunk of chunks) {
      xml.write(chunk);
      // Junk gives an error for each character, so the reading stops at the first fault.
      if (xml.fault) break;
    }
    xml.end();
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    limit = error.message;
  }
  const { failed, elsewhere } = listener.end();
  const { foreignRoot } = listener;
  const foreign = foreignRoot && `it has the element ${quote(foreignRoot)} after the report`;
  return {
    findings: findingsOf(failed, elsewhere),
    failed,
    fault: limit ?? xml.fault ?? foreign,
    isOverLimit: limit !== undefined,
  };
}

/** One for each bug, at the first test that shows the bug. */
function findingsOf(failed: readonly FailedTest[], elsewhere: readonly Finding[]): ReportFinding[] {
  const bySlug = new Map<string, { test: FailedTest; finding: Finding }[]>();
  for (const test of failed) {
    for (const finding of test.findings) append(bySlug, finding.slug, { test, finding });
  }
  const ofTests = [...bySlug.values()].flatMap((all): ReportFinding[] => {
    const likely = all.filter(({ finding }) => finding.confidence === "likely");
    const kept = likely.length > 0 ? likely : all;
    const lines = [...new Set(kept.map(({ test }) => test.line))].slice(0, MAX_LINES);
    return kept.slice(0, 1).map(({ test, finding }) => ({
      ...finding,
      line: test.line,
      lines: lines.length > 1 ? lines : undefined,
      tests: kept.slice(0, MAX_NAMED_TESTS).map(({ test }) => test.title),
      testCount: kept.length,
    }));
  });
  return [...ofTests, ...elsewhere.filter(({ slug }) => !bySlug.has(slug))].sort(compareFindings);
}
