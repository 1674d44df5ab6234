import { NAME } from "../../identity.ts";
import { counted } from "../../text.ts";
import { listRecipes } from "../../tools/list_recipes.ts";
import type { AnswerOf } from "../../tools/tool.ts";
import { type Command, JSON_OPTION } from "../command.ts";
import type { Page } from "../page.ts";
import { present } from "../present.ts";

export const list: Command = {
  name: "list",
  operand: "[QUERY]",
  operandCount: [0, Infinity],
  summary: "List recipes, or those with QUERY in their slug or title",
  options: {
    layer: { value: "N", help: "only Layer 1 (browser), 2 (Docker) or 3 (rr replay)" },
    project: { value: "P", help: "only this project" },
    language: { value: "L", help: "only this language" },
    tag: { value: "T", help: "only recipes with this tag" },
    ...JSON_OPTION,
  },
  example: `${NAME} list --language python`,
  async run(invocation) {
    const { operands, flags: { layer, project, language, tag }, context } = invocation;
    const args = { q: operands.join(" "), layer, project, language, tag, limit: 100 };
    const { next_offset, ...answer } = await listRecipes.call(args, context);
    for (let offset = next_offset; offset !== undefined;) {
      const page = await listRecipes.call({ ...args, offset }, context);
      answer.recipes.push(...page.recipes);
      offset = page.next_offset;
    }
    return present(invocation, answer, answer.count > 0, render);
  },
};

function render(page: Page, { count, recipes }: AnswerOf<typeof listRecipes>): void {
  if (count === 0) return page.text("No recipe fits.");
  for (const { slug, layer, language, summary, title } of recipes) {
    page.text(`Layer ${layer}${language ? `, ${language}` : ""}`, `${slug}  `, "bold");
    page.text(summary ?? title, "    ");
  }
  page.blank();
  page.text(`${counted(count, "recipe")}. For more on one: ${NAME} show SLUG`);
}
