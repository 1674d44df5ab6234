import * as z from "zod";
import type { Recipe } from "../catalog/schemas.ts";
import { shellCommand } from "../text.ts";

// What rr needs to replay a recording inside a container.
const REPLAY_FLAGS = [
  "--cap-add=SYS_PTRACE",
  "--cap-add=PERFMON",
  "--security-opt",
  "seccomp=unconfined",
];

export const reproduceSchema = z.object({
  url: z.string().optional(),
  command: z.string().optional(),
  note: z.string().optional(),
});
export type Reproduce = z.infer<typeof reproduceSchema>;

export function dockerRun({ layer }: Recipe, image: string): string {
  return shellCommand(["docker", "run", "--rm", ...(layer === 3 ? REPLAY_FLAGS : []), image]);
}

export function howToReproduce(recipe: Recipe): Reproduce {
  if (recipe.layer === 1) return { url: recipe.page_url };
  // Forks publish no images of their own.
  const command = dockerRun(recipe, `ghcr.io/aletheia-works/vivarium-${recipe.slug}:latest`);
  const note = recipe.layer === 2
    ? "Exit 0 means that the bug reproduced. Exit 1 means that it did not, or that the " +
      "experiment broke: read the JSON that ends the output."
    : "This replays an rr recording, so it needs a CPU that rr supports. The image may not be " +
      `published; if the pull fails, build it from ${recipe.source_url}`;
  return { command, note };
}
