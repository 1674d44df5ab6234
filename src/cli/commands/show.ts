import { NAME } from "../../identity.ts";
import { getRecipe } from "../../tools/get_recipe.ts";
import type { AnswerOf } from "../../tools/tool.ts";
import { type Command, JSON_OPTION } from "../command.ts";
import type { Page } from "../page.ts";
import { present, renderReproduce } from "../present.ts";

export const show: Command = {
  name: "show",
  operand: "SLUG",
  operandCount: [1, 1],
  summary: "Explain a bug, its workaround and how to reproduce it",
  options: {
    readme: { help: "fetch the recipe's README too" },
    script: { help: "fetch the recipe's script too" },
    ...JSON_OPTION,
  },
  example: `${NAME} show pandas-56679`,
  async run(invocation) {
    const { operands: [slug], flags, context } = invocation;
    const files = ["readme", "script"].filter((kind) => flags[kind]);
    const answer = await getRecipe.call({ slug, include: files.length ? files : null }, context);
    const complete = answer.found && !answer.files?.some(({ error }) => error);
    return present(invocation, answer, complete, render);
  },
};

function render(page: Page, answer: AnswerOf<typeof getRecipe>): void {
  const { recipe, about, reproduce, files = [] } = answer;
  if (!recipe) return;
  page.heading(`${recipe.slug}: ${recipe.title}`);
  if (about) page.text(about.summary);
  page.blank();
  page.field("Workaround", about?.workaround);
  page.field("Fixed in", about?.fixed_in);
  page.field("Upstream", about?.upstream_url);
  const facts = [`Layer ${recipe.layer}`, recipe.project, recipe.language, recipe.severity];
  page.field("Recipe", [...new Set(facts)].filter(Boolean).join(", "));
  page.field("Tags", recipe.tags?.join(", "));
  if (!reproduce?.url) page.field("Page", recipe.page_url);
  page.field("Source", recipe.source_url);
  renderReproduce(page, reproduce);
  for (const { name, text, truncated, error } of files) {
    page.blank();
    page.literal(truncated ? `${name} (cut in the middle)` : name, text);
    if (error) page.text(error, `${name}: `, "red");
  }
}
