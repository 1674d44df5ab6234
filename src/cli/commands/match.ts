import { NAME } from "../../identity.ts";
import { matchError } from "../../tools/match_error.ts";
import type { AnswerOf } from "../../tools/tool.ts";
import { type Command, JSON_OPTION } from "../command.ts";
import type { Page } from "../page.ts";
import { present } from "../present.ts";
import { readStdin } from "../stdin.ts";

const example = `failing-command 2>&1 | ${NAME} match`;

export const match: Command = {
  name: "match",
  operand: "[TEXT]",
  operandCount: [0, Infinity],
  summary: "Say whether an error, as TEXT or on stdin, is a known bug",
  options: {
    limit: { value: "N", help: "list at most N recipes that share words with it (10)" },
    fuzzy: { help: "let that list count synonyms and typos" },
    ...JSON_OPTION,
  },
  example,
  async run(invocation) {
    const { operands, flags: { limit, fuzzy }, streams, context } = invocation;
    const typed = operands.join(" ");
    const text = operands.length > 0 && typed !== "-"
      ? typed
      : await readStdin(streams, `Give match a TEXT, or a pipe: ${example}`);
    const answer = await matchError.call({ text, limit, fuzzy }, context);
    return present(invocation, answer, answer.diagnosis.found, render);
  },
};

function render(page: Page, { diagnosis, matches }: AnswerOf<typeof matchError>): void {
  if (diagnosis.found) {
    page.heading(`Known bug: ${diagnosis.slug}`, "green");
    if (diagnosis.summary) page.text(diagnosis.summary);
    page.blank();
    page.field("Workaround", diagnosis.workaround);
    page.field("Evidence", diagnosis.evidence?.join(", "));
    page.field("Next", `${NAME} show ${diagnosis.slug}`);
  } else page.heading("No known bug fits this text.", "yellow");

  const others = matches.filter(({ recipe }) => recipe.slug !== diagnosis.slug);
  if (others.length === 0) return;
  page.blank();
  page.text("These only share words with it:");
  const width = Math.max(...others.map(({ recipe }) => recipe.slug.length));
  for (const { recipe, matched } of others) {
    const words = new Set(matched.map(({ token }) => token));
    page.text([...words].join(", "), `  ${recipe.slug.padEnd(width)}  `);
  }
}
