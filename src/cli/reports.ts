// What `scan` found, in each of its formats. A log's text stays text in all of them.
import { printableJson } from "../base/json.ts";
import { harmless, oneLine } from "../base/text.ts";
import type { Provenance } from "../catalog/schemas.ts";
import type { ExplainedFinding } from "../app/findings.ts";
import type { Invocation } from "./declaration.ts";
import { confirmOf, renderFinding, VERDICTS } from "./findings.ts";
import { STDIN } from "./input.ts";
import { Page, withoutRunnerCommands } from "./page.ts";

export type FileFinding = { file: string } & ExplainedFinding;

export interface Report {
  findings: FileFinding[];
  /** What was not read, and so may hide a finding. */
  errors?: string[];
  catalog: Provenance;
}

type Format = (report: Report, invocation: Invocation) => void;

export const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ["text", (report, { streams, env }) => renderText(report, new Page(streams.stdout, env))],
  ["json", (report, { streams }) => streams.stdout.write(`${printableJson(report)}\n`)],
  [
    "github",
    ({ findings }, { streams }) => streams.stdout.write(findings.map(annotation).join("")),
  ],
  ["markdown", (report, { streams }) => streams.stdout.write(markdown(report))],
]);

function whereOf({ file, line }: FileFinding): string {
  return `${file === STDIN ? "stdin" : oneLine(file)}:${line}`;
}

function nothingFound({ errors }: Report): string {
  return errors ? "No known bug is in what could be read." : "No known bug was found.";
}

function renderText(report: Report, page: Page): void {
  if (report.findings.length === 0) page.heading(nothingFound(report), "yellow");
  for (const [index, finding] of report.findings.entries()) {
    if (index > 0) page.blank();
    renderFinding(page, finding, whereOf(finding));
  }
}

/** What to do about it, by label. */
function adviceOf(finding: FileFinding): [label: string, text: string][] {
  const { note, workaround } = finding;
  const advice = {
    But: note,
    Workaround: workaround,
    Confirm: workaround ? "" : confirmOf(finding),
    Tags: finding.tags?.join(", "),
  };
  return Object.entries(advice).flatMap(([label, text]) => text ? [[label, text]] : []);
}

/** A workflow command of GitHub Actions. */
function annotation(finding: FileFinding): string {
  const { file, line, slug, confidence, summary, excerpt } = finding;
  const property = (text: string): string => text.replace(/[%:,]/g, encodeURIComponent);
  const spot = file === STDIN ? "" : `file=${property(oneLine(file))},line=${line},`;
  const title = property(`${VERDICTS[confidence]}: ${slug}`);
  const advice = adviceOf(finding).map((parts) => parts.join(": "));
  const message = harmless([summary, `${whereOf(finding)}: ${excerpt}`, ...advice].join("\n"))
    .replace(/[%\n]/g, encodeURIComponent);
  return `::${confidence === "likely" ? "error" : "notice"} ${spot}title=${title}::${message}\n`;
}

function markdown(report: Report): string {
  const blocks = report.findings.flatMap((finding) => [
    `### ${VERDICTS[finding.confidence]}: ${finding.slug}`,
    `At ${codeSpan(whereOf(finding))}: ${prose(finding.summary)}`,
    `    ${oneLine(finding.excerpt)}`,
    ...adviceOf(finding).map(([label, text]) => `**${label}:** ${prose(text)}`),
  ]);
  if (blocks.length === 0) blocks.push(nothingFound(report));
  for (const error of report.errors ?? []) blocks.push(`**Not read:** ${codeSpan(oneLine(error))}`);
  return withoutRunnerCommands(`${blocks.join("\n\n")}\n`);
}

function codeSpan(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, pad] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + pad + text + pad + fence;
}

/** Notes write code in backticks. That stays code, and nothing else is markup. */
function prose(text: string): string {
  return oneLine(text).replace(
    /(`[^`]+`)|[\\`*_[\]<>&|~$]/g,
    (mark, code) => code ?? `\\${mark}`,
  );
}
