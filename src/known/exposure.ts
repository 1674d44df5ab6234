// Whether a project's dependencies expose it to a bug.
import { append } from "../base/collections.ts";
import { counted, cutEnd } from "../base/text.ts";
import type { Recipe } from "../catalog/schemas.ts";
import { comparableName, readDependencies } from "./dependencies.ts";
import type { Dependency } from "./requirement.ts";
import type { Affects, Notes } from "./schema.ts";
import type { Bug } from "./bug.ts";
import { isSeenIn, whyRuledOut } from "./versions.ts";

const MAX_NAMED = 5;
const MAX_NAME_LENGTH = 60;

export type Affected = "yes" | "unknown";

export interface Exposure {
  /** Only the recipes for something that is used, in a version that may have the bug. */
  affected: ReadonlyMap<string, Affected>;
  /** What was read, and what it rules out. */
  note: string;
}

export function exposureOf(
  list: string,
  bugs: readonly Bug[],
): Exposure {
  const byName = new Map<string, Dependency[]>();
  for (const dependency of readDependencies(list)) append(byName, dependency.name, dependency);

  const affected = new Map<string, Affected>();
  const ruledOut: string[] = [];
  let anyUsed = false;
  for (const { slug, recipe, notes } of bugs) {
    const { names = [], registry } = notes?.affects ?? (recipe && guessAffects(recipe)) ?? {};
    const used = names.flatMap((name) => byName.get(comparableName(name)) ?? [])
      .filter((one) => one.registry === registry || (!one.registry && registry === "pypi"));
    if (used.length === 0) continue;
    anyUsed = true;
    const reasons = used.map(({ version }) => notes && version && whyRuledOut(notes, version));
    if (reasons.every(Boolean)) ruledOut.push(`${slug} (${reasons[0]})`);
    else affected.set(slug, notes && isAffected(notes, used) ? "yes" : "unknown");
  }
  const sentences = [
    describeRead([...byName.keys()]),
    byName.size > 0 && !anyUsed && "No recipe is about any of them.",
    ruledOut.length > 0 && `Ruled out by version: ${some(ruledOut)}.`,
  ];
  return { affected, note: sentences.filter(Boolean).join(" ") };
}

function isAffected(notes: Notes, used: Dependency[]): boolean {
  return notes.affects?.by_design ||
    used.some(({ version }) => version && isSeenIn(notes, version));
}

/** Without notes, the package is taken to be the project, from its language's registry. */
function guessAffects({ project, language }: Recipe): Affects {
  const registry = language === "python" ? "pypi" : language === "rust" ? "crates" : undefined;
  return project === "cpython" ? { names: ["python"] } : { names: [project], registry };
}

function describeRead(names: string[]): string {
  if (names.length > 0) return `Read ${counted(names.length, "package")}: ${some(names)}.`;
  return "Read no package. Give requirements.txt, pyproject.toml, a uv, Poetry or Cargo lock " +
    "file, or the output of pip freeze, pip list, conda list, php -v, ruby -v, node -v or python -V.";
}

function some(items: string[]): string {
  const named = items.slice(0, MAX_NAMED).map((item) => cutEnd(item, MAX_NAME_LENGTH)).join(", ");
  return items.length > MAX_NAMED ? `${named} and ${items.length - MAX_NAMED} more` : named;
}
