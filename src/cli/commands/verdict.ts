import { contextFor } from "../../app/context.ts";
import { lookupVerdict } from "../../tools/lookup_verdict.ts";
import type { AnswerOf } from "../../tools/shared/tool.ts";
import type { Invocation } from "../declaration.ts";
import type { Page } from "../page.ts";
import { describeSource, present, renderReproduce } from "../present.ts";

export async function run(invocation: Invocation): Promise<number> {
  const answer = await lookupVerdict.call({ slug: invocation.operands[0] }, contextFor(invocation));
  const succeeded = answer.kind === "snapshot" || answer.kind === "live";
  return present(invocation, answer, succeeded, render);
}

function render(page: Page, answer: AnswerOf<typeof lookupVerdict>): void {
  const { slug, kind, snapshot, verdict_source, note = "", reason = "", page_url } = answer;
  if (snapshot) {
    page.heading(`${slug}: ${snapshot.verdict}`);
    page.text(note);
    page.blank();
    page.field("Origin", verdict_source && describeSource(verdict_source));
    if (typeof snapshot.credit === "string") page.field("Credit", snapshot.credit);
    page.field("Image", snapshot.image_tag);
    page.field("Exit code", String(snapshot.exit_code));
    page.literal("stdout", snapshot.stdout);
    page.literal("stderr", snapshot.stderr_tail);
  } else if (kind === "live") {
    page.heading(`${slug}: runs in your browser`);
    page.text("No verdict is stored. Open the page, which runs the recipe and shows one.");
    page.blank();
    page.field("Page", page_url);
  } else {
    page.heading(`${slug}: no verdict is available`, "yellow");
    page.text(reason);
    page.blank();
    renderReproduce(page, answer.reproduce);
  }
}
