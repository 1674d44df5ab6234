import { NAME } from "../base/identity.ts";
import { confirmByReading, type ExplainedFinding } from "../app/findings.ts";
import type { Page } from "./page.ts";

export const VERDICTS = { likely: "Known bug", possible: "Possibly" };

/** The tool's own words for a recipe without notes name a tool, where a person needs a command. */
export function confirmOf({ slug, confirm }: ExplainedFinding): string | undefined {
  return confirm === confirmByReading(slug) ? undefined : confirm;
}

export function renderFinding(page: Page, finding: ExplainedFinding, where: string): void {
  const { slug, confidence, lines, summary, evidence, excerpt, note, workaround } = finding;
  const style = confidence === "likely" ? "green" : "yellow";
  page.heading(`${VERDICTS[confidence]}: ${slug} (${where})`, style);
  page.text(summary);
  page.blank();
  page.unwrapped("Line", excerpt);
  page.field("Evidence", evidence.join("; "));
  page.field("At lines", lines?.join(", "));
  page.field("But", note);
  page.field("Confirm", confirmOf(finding));
  page.field("Workaround", workaround);
  page.field("Tags", finding.tags?.join(", "));
  if (finding.notes_file) page.unwrapped("Notes", finding.notes_file);
  else page.field("Next", `${NAME} show ${slug}`);
}
