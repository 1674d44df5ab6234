// What recurs in many logs and reports, which notes are dead, and what to write a note for next.
import { append } from "../../base/collections.ts";
import { counted, oneLine } from "../../base/text.ts";
import type { Page } from "../page.ts";
import {
  type FileFinding,
  headlineOf,
  type ScanAnswer,
  type Unexplained,
  whereOf,
} from "./answer.ts";

const MAX_GROUPS = 20;
const HASH =
  /\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,})\b/gi;
const NUMBER = /0x[\da-f]+|\d+(?:[.,]\d+)*/gi;

/** What was looked through, and for what. */
export interface Extent {
  fileCount: number;
  ownSlugs: string[];
}

export function renderSummary(
  answer: ScanAnswer,
  { fileCount, ownSlugs }: Extent,
  page: Page,
): void {
  const { findings, failures, errors } = answer;
  const gap = errors ? "Not everything could be read, so this is not complete." : "";
  page.text(`${counted(fileCount, "file")}. ${failures ? headlineOf(answer) : ""} ${gap}`);

  const bySlug = new Map<string, FileFinding[]>();
  for (const finding of findings) {
    if (finding.confidence === "likely") append(bySlug, finding.slug, finding);
  }
  const bugs = [...bySlug].map(([slug, own]) => ({
    slug,
    files: own.length,
    tests: own.reduce((sum, { test_count = 0 }) => sum + test_count, 0),
    link: own[0]?.upstream_url ?? "",
  })).sort((a, b) => b.files - a.files || b.tests - a.tests);
  section(
    page,
    "Known bugs, the most frequent first",
    bugs.map(({ slug, files, tests, link }) =>
      `${slug}: ${counted(files, "file")}, ${counted(tests, "test")} ${link}`.trim()
    ),
  );
  section(page, "Your notes that were never seen", ownSlugs.filter((slug) => !bySlug.has(slug)));
  if (!failures) return;

  const byMessage = new Map<string, Unexplained[]>();
  for (const test of failures.unexplained) {
    append(byMessage, test.message.replace(HASH, "<name>").replace(NUMBER, "<number>"), test);
  }
  const groups = [...byMessage].sort(([, a], [, b]) => b.length - a.length);
  const lines = groups.slice(0, MAX_GROUPS).flatMap(([message, tests]) => [
    `${counted(tests.length, "test")}: ${message || "(no message)"}`,
    ...tests.slice(0, 1).map((first) => `  such as ${first.test} (${whereOf(first)})`),
  ]);
  if (groups.length > MAX_GROUPS) lines.push(`And ${groups.length - MAX_GROUPS} rarer messages.`);
  section(page, "Failures with no note, the most frequent first", lines);
}

function section(page: Page, heading: string, lines: string[]): void {
  page.blank();
  page.heading(heading);
  page.verbatim(lines.map(oneLine).join("\n") || "None.", 2);
}
