import { oneLine } from "../../base/text.ts";
import { renderFinding } from "../findings.ts";
import type { Page } from "../page.ts";
import {
  adviceOn,
  headlineOf,
  moreLogs,
  numbered,
  type ScanAnswer,
  shownName,
  testSectionsOf,
  whereOf,
} from "./answer.ts";

export function renderText(answer: ScanAnswer, page: Page): void {
  const { findings, failures, unexplained_logs = [] } = answer;
  const headline = headlineOf(answer);
  if (headline) page.heading(headline, failures ? "bold" : "yellow");
  for (const [index, finding] of findings.entries()) {
    if (headline || index > 0) page.blank();
    renderFinding(page, finding, whereOf(finding));
  }
  for (const { heading, tests, more = "" } of testSectionsOf(failures)) {
    page.blank();
    page.heading(heading, "red");
    for (const test of tests) {
      page.verbatim(`${oneLine(test.test)} (${whereOf(test)})`, 2);
      page.verbatim(test.message, 4);
      page.verbatim(oneLine(adviceOn(test) ?? ""), 4);
    }
    page.verbatim(more, 2);
  }
  for (const { file, lines } of unexplained_logs) {
    if (!lines) continue;
    page.blank();
    page.literal(`No note explains ${shownName(file)}. It ended with:`, numbered(lines));
  }
  const more = moreLogs(answer);
  if (more) page.verbatim(`\n${more}`, 0);
}
