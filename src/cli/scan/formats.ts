// The text of a log, a report or a note stays text in each format.
import { printableJson } from "../../base/json.ts";
import type { Output } from "../../base/streams.ts";
import { oneLine } from "../../base/text.ts";
import type { SCAN_FORMATS } from "../declaration.ts";
import { renderFinding } from "../findings.ts";
import type { Page } from "../page.ts";
import { headlineOf, MAX_SHOWN_TESTS, moreTests, type ScanAnswer, whereOf } from "./answer.ts";
import { github } from "./github.ts";
import { markdown } from "./markdown.ts";
import { type Extent, renderSummary } from "./summary.ts";

export function printAnswer(
  format: typeof SCAN_FORMATS[number],
  answer: ScanAnswer,
  extent: Extent,
  output: Output,
  page: Page,
): void {
  switch (format) {
    case "text":
      return renderText(answer, page);
    case "summary":
      return renderSummary(answer, extent, page);
    case "json":
      return output.write(`${printableJson(answer)}\n`);
    case "github":
      return output.write(github(answer));
    case "markdown":
      return output.write(markdown(answer));
  }
}

function renderText(answer: ScanAnswer, page: Page): void {
  const { findings, failures } = answer;
  const headline = headlineOf(answer);
  if (headline) page.heading(headline, failures ? "bold" : "yellow");
  for (const [index, finding] of findings.entries()) {
    if (headline || index > 0) page.blank();
    renderFinding(page, finding, whereOf(finding));
  }
  if (!failures?.unexplained.length) return;
  page.blank();
  page.heading("Not known", "red");
  for (const test of failures.unexplained.slice(0, MAX_SHOWN_TESTS)) {
    page.verbatim(`${oneLine(test.test)} (${whereOf(test)})`, 2);
    page.verbatim(test.message, 4);
  }
  page.verbatim(moreTests(failures) ?? "", 2);
}
