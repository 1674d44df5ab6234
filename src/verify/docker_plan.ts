import { recipeFileUrl, sitePage } from "../catalog/links.ts";
import type { Recipe } from "../catalog/schemas.ts";
import { shellCommand } from "../text.ts";
import { link, numbered, type Plan } from "./plan.ts";
import { dockerRun } from "./reproduce.ts";

const WORKFLOW = "branch-fix-verdict.yml";

// The workflow puts its inputs into a shell unescaped, so quoting them here would not be enough.
const HOST_LABEL = "[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?";
const REGISTRY = `(?:${HOST_LABEL}(?:\\.${HOST_LABEL})+(?::\\d+)?|${HOST_LABEL}:\\d+)/`;
const PATH_PART = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
const IMAGE = new RegExp(
  `^(?:${REGISTRY})?${PATH_PART}(?:/${PATH_PART})*(?::\\w[\\w.-]{0,127})?(?:@sha256:[a-f0-9]{64})?$`,
);
const REPO = /^[A-Za-z0-9][\w-]{0,38}\/(?!\.\.?$)[\w.-]{1,100}$/;

export function isImageReference(text: string): boolean {
  return text.length <= 512 && IMAGE.test(text);
}

/** `owner/name`, from itself or from any address within that GitHub repository. */
export function repoName(text: string): string | undefined {
  const inUrl = /^(?:(?:https?:\/\/)?(?:www\.)?github\.com\/|git@github\.com:)([^/]+\/[^/?#]+)/i;
  const name = inUrl.exec(text)?.[1]?.replace(/\.git$/, "") ?? text;
  return REPO.test(name) ? name : undefined;
}

export interface DockerPlan extends Plan {
  gh_command: string;
  local_command: string;
}

/** Path B: Layers 2 and 3, where the fix is a Docker image. */
export function dockerPlan(recipe: Recipe, given: { image?: string; repo?: string }): DockerPlan {
  const { slug, layer } = recipe;
  const image = given.image ?? "YOUR_IMAGE";
  const repo = given.repo ?? repoName(recipe.source_url) ?? "OWNER/REPO";
  const gh = (command: string, ...rest: string[]): string =>
    shellCommand(["gh", ...command.split(" "), "--repo", repo, ...rest]);
  const inputs = ["-f", `slug=${slug}`, "-f", `branch_image=${image}`];
  const gh_command = gh(`workflow run ${WORKFLOW}`, ...inputs);
  const local_command = dockerRun(recipe, image);

  const compare = sitePage(recipe, "repro/compare");
  compare.searchParams.set("slug", slug);
  // Given only a slug, the page looks for the original in a place that no longer exists.
  const original = recipe.verdict_url ?? recipeFileUrl(recipe, "verdict.json");
  compare.searchParams.set("original_url", original);

  const build = `Build the recipe's image with your fix in it, from ${link(recipe.source_url)}.`;
  const steps = layer === 3
    ? [
      `${build} A replay repeats its recording, so record the fixed program anew.`,
      `Run \`${local_command}\` on a CPU that rr supports, and compare its output with the ` +
      "original's yourself: it prints no result that can be judged here.",
    ]
    : [
      build,
      `Check it locally with \`${local_command}\`, and pass ` +
      '`{"exit_code": …, "stdout": "…"}` to verify_branch_fix as `branch_verdict`. Leave stderr out.',
      `Or check it on GitHub: push the image to a public registry, and run \`${gh_command}\`.`,
      `Find the run's ID with \`${gh("run list", "--workflow", WORKFLOW)}\`, wait for it with ` +
      `\`${gh("run watch RUN_ID")}\`, and download the result with ` +
      `\`${gh("run download RUN_ID", "--name", `branch-fix-verdict-${slug}-RUN_ID`)}\`. ` +
      "A run that could not pull the image leaves nothing to download.",
      "Pass the text of `branch-fix-verdict.json` as `branch_verdict`: the workflow calls a " +
      `crash \`unreproduced\` too. To see both runs, drop the result's zip on ${link(compare)}.`,
    ];
  const walkthrough = link(sitePage(recipe, "guide/compare-branch-fix"));
  const instructions = `${numbered(steps)}\n\nWalkthrough: ${walkthrough}`;

  const notes: string[] = [];
  if (layer === 3) {
    notes.push("The workflow refuses Layer 3 recipes, so this fix can be checked only locally.");
  }
  if (!given.repo) {
    notes.push(
      `Dispatching the workflow needs write access to ${repo}, so most people use their fork: ` +
        "pass it as `repo`.",
    );
  }
  if (!given.image) notes.push("Replace YOUR_IMAGE with your image, or pass it as `branch_image`.");
  return { compare_url: compare.href, gh_command, local_command, instructions, notes };
}
