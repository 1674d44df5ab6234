import * as z from "zod";
import { cutEnd, quote } from "../base/text.ts";
import type { Recipe } from "../catalog/schemas.ts";
import type { RunNotes, Values } from "../known/run_schema.ts";
import type { Bug } from "../known/bug.ts";
import { otherRecipeOfImage, otherRecipeOfResult } from "./foreign.ts";
import { cleanOutput, lastFigures, lastObject, type Result, signOfBreakage } from "./output.ts";
import type { Run } from "./run.ts";
import { describeValues, differences } from "./values.ts";

export const assessmentSchema = z.object({
  outcome: z.enum(["fixed", "still_reproduces", "inconclusive"]),
  reason: z.string(),
  caveat: z.string(),
});
export type Assessment = z.infer<typeof assessmentSchema>;
type Judgment = Omit<Assessment, "caveat">;

const EXIT_CAUSES = new Map([
  [125, "Docker failed to start the container"],
  [126, "The command was not runnable"],
  [127, "The command was not found"],
]);
/** A shell reports a death by signal N as this plus N. */
const SIGNAL_EXIT_BASE = 128;
const MAX_SIGNAL = 64;
const MAX_QUOTED_LINE = 200;
/** All that can be said of a recipe without notes: every script of the site prints this field. */
const SAYS_REPRODUCED: Values = { reproduced: true };

/** What a run of this recipe's script cannot show. */
export function caveatFor(notes?: RunNotes): string {
  return `${notes?.caveat ?? ""} Any script can be edited into passing.`.trim();
}

/**
 * The site calls every failed run `unreproduced`, so its verdict word is ignored here. A fix is
 * real only when the script ran cleanly, and printed the values that a fixed run prints.
 */
export function assess(run: Run, bug: Bug, all: readonly Bug[]): Assessment {
  return { ...judge(run, bug, all), caveat: caveatFor(bug.notes?.run) };
}

function inconclusive(reason: string): Judgment {
  return { outcome: "inconclusive", reason };
}

function judge(run: Run, bug: Bug, all: readonly Bug[]): Judgment {
  const { exitCode, imageTag = "" } = run;
  const own = bug.notes?.run;
  const tagged = otherRecipeOfImage(
    imageTag,
    bug.slug,
    all.filter(({ recipe }) => recipe).map(({ slug }) => slug),
  );
  if (tagged) {
    return inconclusive(`The image_tag ${quote(imageTag)} names another recipe, ${tagged}.`);
  }
  const crash = crashOf(exitCode);
  if (crash) return inconclusive(`${crash} (exit ${exitCode}).`);

  const stdout = cleanOutput(run.stdout);
  const output = `${stdout}\n${cleanOutput(run.stderr ?? "")}`;
  const sign = signOfBreakage(output, own?.harmless);
  if (sign) return inconclusive(`The run broke. It printed: ${cutEnd(sign, MAX_QUOTED_LINE)}`);

  const result = own?.result_fields ? lastFigures(output, own.result_fields) : lastObject(stdout);
  if (!result) {
    const wanted = own?.result_fields
      ? `line that gives ${own.result_fields.join(", ")}. It may be on stderr`
      : "whole JSON object";
    return inconclusive(`The run printed no result: its output has no ${wanted}.`);
  }
  const owner = otherRecipeOfResult(result, bug, all);
  if (owner) return inconclusive(`The result has the fields of another recipe, ${owner}.`);

  const judgment = judgeValues(result, bug.slug, own);
  const wantedExits = bug.recipe && exitCodesOf(judgment.outcome, bug.recipe);
  if (exitCode === undefined || !wantedExits || wantedExits.includes(exitCode)) return judgment;
  return inconclusive(
    `${judgment.reason} But the exit code is ${exitCode}, not ${wantedExits.join(" or ")}.`,
  );
}

function crashOf(exitCode = 0): string | undefined {
  const signal = exitCode - SIGNAL_EXIT_BASE;
  return signal > 0 && signal <= MAX_SIGNAL
    ? `The run was killed by signal ${signal}`
    : EXIT_CAUSES.get(exitCode);
}

function judgeValues(result: Result, slug: string, notes?: RunNotes): Judgment {
  const { buggy = [SAYS_REPRODUCED], fixed = [] } = notes ?? {};
  const isMet = (values: Values): boolean => differences(result, values).length === 0;
  const shownBug = buggy.find(isMet);
  if (shownBug) {
    return {
      outcome: "still_reproduces",
      reason: `The result shows the bug: ${describeValues(result, shownBug)}.`,
    };
  }
  const shownFix = fixed.find(isMet);
  if (shownFix && result.reproduced !== true) {
    return {
      outcome: "fixed",
      reason: `The result has the fixed values: ${describeValues(result, shownFix)}.`,
    };
  }
  if (shownFix) {
    return inconclusive("The values look fixed, but the script says that the bug reproduced.");
  }
  const [fewest] = (result.reproduced === true ? buggy : fixed)
    .map((values) => differences(result, values)).sort((a, b) => a.length - b.length);
  return inconclusive(
    fewest
      ? `The result shows neither the bug nor a fix: ${fewest.join("; ")}.`
      : `The fixed values of ${slug} are not known, so a fix cannot be told from a broken run. ` +
        "Compare the output with the recipe's README.",
  );
}

/** An image exits 0 with the bug and 1 without. A page, a script and a replay each differ. */
function exitCodesOf(outcome: Judgment["outcome"], { layer }: Recipe): number[] | undefined {
  if (outcome === "inconclusive") return undefined;
  if (layer !== 2) return [0, 1];
  return outcome === "fixed" ? [1] : [0];
}
