import { UsageError } from "../../errors.ts";
import { NAME } from "../../identity.ts";
import type { AnswerOf } from "../../tools/tool.ts";
import { verifyBranchFix } from "../../tools/verify_branch_fix.ts";
import { type Command, type Invocation, JSON_OPTION } from "../command.ts";
import type { Page } from "../page.ts";
import { present } from "../present.ts";
import { readStdin } from "../stdin.ts";

const OUTCOMES = {
  fixed: ["fixed", "green"],
  still_reproduces: ["still reproduces", "red"],
  inconclusive: ["inconclusive", "yellow"],
} as const;

export const verify: Command = {
  name: "verify",
  operand: "SLUG",
  operandCount: [1, 1],
  summary: "Give the steps to check a fix, or judge their result",
  options: {
    "fix-url": { value: "URL", help: "Layer 1: a link to the whole fixed script" },
    "fix-source": { value: "-", help: "Layer 1: read the whole fixed script from stdin" },
    "branch-image": { value: "IMAGE", help: "Layers 2 and 3: the Docker image with the fix" },
    repo: { value: "OWNER/NAME", help: "Layer 2: your fork, to run the workflow in" },
    "branch-verdict": { value: "-", help: "judge the verdict file or local run on stdin" },
    ...JSON_OPTION,
  },
  example: `${NAME} verify node-63041 --branch-verdict - < branch-fix-verdict.json`,
  async run(invocation) {
    const { operands: [slug], flags, context } = invocation;
    if (flags["fix-source"] && flags["branch-verdict"]) {
      throw new UsageError("Cannot read both --fix-source and --branch-verdict from stdin");
    }
    const answer = await verifyBranchFix.call({
      slug,
      fix_url: flags["fix-url"],
      fix_source: await fromStdin("fix-source", invocation),
      branch_image: flags["branch-image"],
      repo: flags.repo,
      branch_verdict: await fromStdin("branch-verdict", invocation),
    }, context);
    const passed = answer.ok && (!answer.assessment || answer.assessment.outcome === "fixed");
    return present(invocation, answer, passed, render);
  },
};

async function fromStdin(flag: string, { flags, streams }: Invocation): Promise<string | null> {
  if (flags[flag] === undefined) return null;
  const howToGive = `--${flag} reads stdin only: write --${flag} - < FILE`;
  if (flags[flag] !== "-") throw new UsageError(howToGive);
  return await readStdin(streams, howToGive);
}

function render(page: Page, answer: AnswerOf<typeof verifyBranchFix>): void {
  const { slug, assessment, instructions = "", notes = [] } = answer;
  if (assessment) {
    const [outcome, style] = OUTCOMES[assessment.outcome];
    page.heading(`${slug}: ${outcome}`, style);
    return page.text(assessment.reason);
  }
  page.heading(`To check a fix for ${slug}`);
  for (const line of instructions.split("\n").filter(Boolean)) {
    const number = /^\d+\. /.exec(line)?.[0] ?? "";
    page.blank();
    page.text(inCommandLineTerms(line.slice(number.length)), number);
  }
  if (notes.length > 0) page.blank();
  for (const note of notes) page.text(inCommandLineTerms(note), "Note: ", "yellow");
}

/** The tool's text names tools and arguments, where a person types commands and flags. */
function inCommandLineTerms(text: string): string {
  return text
    .replace(/<(https?:[^>]*)>\.?/g, "$1")
    .replaceAll("verify_branch_fix", `${NAME} verify`)
    .replaceAll("get_recipe with `include`", `\`${NAME} show --script --readme\``)
    .replace(/`(fix_source|branch_verdict)`/g, (_, name) => `\`--${name.replace("_", "-")} -\``)
    .replace(/`(fix_url|branch_image|repo)`/g, (_, name) => `\`--${name.replace("_", "-")}\``);
}
