import { UsageError } from "../../base/errors.ts";
import { NAME } from "../../base/identity.ts";
import { checkFix } from "../../tools/verify_branch_fix.ts";
import type { Assessment } from "../../verify/assess.ts";
import { type Command, JSON_OPTION } from "../declaration.ts";
import type { Page } from "../page.ts";
import { present } from "../present.ts";
import { readInputFor, STDIN } from "../input.ts";
import { commandsFor, renderPlan } from "../steps.ts";

const STDIN_FLAGS = ["output", "fix-source", "branch-verdict"];
const OUTCOMES = {
  fixed: ["fixed", "green"],
  still_reproduces: ["still reproduces", "red"],
  inconclusive: ["inconclusive", "yellow"],
} as const;

export const verify: Command = {
  name: "verify",
  operand: "SLUG",
  operandCount: [1, 1],
  summary: "Give the steps to check a bug or a fix, or judge a run",
  details: "A FILE of - is stdin.",
  options: {
    output: { value: "FILE", help: "judge what the recipe's script printed" },
    "branch-verdict": { value: "FILE", help: "judge a verdict file" },
    "fix-url": { value: "URL", help: "Layer 1: a link to the whole fixed script" },
    "fix-source": { value: "FILE", help: "Layer 1: the whole fixed script" },
    "branch-image": { value: "IMAGE", help: "Layers 2 and 3: the Docker image with the fix" },
    repo: { value: "OWNER/NAME", help: "Layer 2: your fork, to run the workflow in" },
    ...JSON_OPTION,
  },
  example: `python repro.py 2>&1 | ${NAME} verify pandas-56679 --output -`,
  async run(invocation) {
    const { operands: [slug], flags, context } = invocation;
    const [first, second] = STDIN_FLAGS.filter((flag) => flags[flag] === STDIN);
    if (second) throw new UsageError(`Cannot read both --${first} and --${second} from stdin`);
    const { answer, plan } = await checkFix({
      slug,
      // A script that printed nothing is a run to judge, where "" would mean no run at all.
      run_output: await readInputFor("output", invocation, { ifEmpty: "\n" }),
      branch_verdict: await readInputFor("branch-verdict", invocation),
      fix_url: flags["fix-url"],
      fix_source: await readInputFor("fix-source", invocation),
      branch_image: flags["branch-image"],
      repo: flags.repo,
    }, context);
    const passed = answer.ok && (!answer.assessment || answer.assessment.outcome === "fixed");
    return present(invocation, answer, passed, (page, { slug = "", assessment }) => {
      if (assessment) return renderAssessment(page, slug, assessment);
      page.heading(`To check ${slug}, or a fix for it`);
      if (plan) renderPlan(page, plan, commandsFor(slug, invocation));
    });
  },
};

function renderAssessment(page: Page, slug: string, { outcome, reason, caveat }: Assessment): void {
  const [words, style] = OUTCOMES[outcome];
  page.heading(`${slug}: ${words}`, style);
  page.text(reason);
  if (outcome !== "inconclusive") page.text(caveat, "Caveat: ");
}
