// What is wrong with a team's folders of notes.
import { dirname, join } from "node:path";
import { someOf } from "../base/text.ts";
import { Diagnoser } from "../diagnose/diagnoser.ts";
import type { Bug } from "../known/bug.ts";
import { type Fault, WHOLE_FILE } from "../known/faults.ts";
import { exampleNamed, slugOfNotes } from "../known/file.ts";
import type { NotesFile, TeamNotes } from "../known/team.ts";
import { whyMissed } from "./missed.ts";
import { messagesNotShown, warningsOn } from "./warnings.ts";

const MAX_NAMED_OTHERS = 5;
const EXAMPLE = "(example)";
/** Meant as notes or as an example, by the look of it. */
const IGNORED_NAME = /^[^.].*\.(?:(log)|ya?ml|json[c5])$/i;
const MISPLACED_NOT = /\.not\./i;
const MAX_SUBFOLDER_DEPTH = 3;

export interface Problem extends Fault {
  file: string;
  level: "fault" | "warning";
}

export interface Checked {
  notes: number;
  examples: number;
  problems: Problem[];
}

export type ExampleText = { text: string; fault?: undefined } | { fault: string };

/** All that is in use: the recipes, and the notes that count. */
interface Known {
  bugs: ReadonlyMap<string, Bug>;
  diagnoser: Diagnoser;
}

interface Example {
  path: string;
  mustMatch: boolean;
}

export interface Reader {
  example(path: string): Promise<ExampleText>;
  /** Empty for what is no folder. */
  namesIn(path: string): string[];
}

export async function checkFolders(
  { folders, files }: Pick<TeamNotes, "folders" | "files">,
  bugs: ReadonlyMap<string, Bug>,
  read: Reader,
): Promise<Checked> {
  const known = { bugs, diagnoser: new Diagnoser(bugs.values(), "likely only") };
  const keyOf = (folder: string, slug: string): string => join(folder, slug);
  const examplesOf = new Map(
    files.map(({ path, slug }) => [keyOf(dirname(path), slug), new Array<Example>()]),
  );
  const strays: Problem[] = [];
  let examples = 0;
  for (const { path: folder, names } of folders) {
    for (const name of names) {
      const [path, example] = [join(folder, name), exampleNamed(name)];
      if (!example) {
        strays.push(...ignoredFile(path, name), ...notesInSubfolder(path, name, read));
        continue;
      }
      examples++;
      if (example.mustMatch && MISPLACED_NOT.test(name)) {
        const better = name.replace(/\.not(?=\.)/i, "").replace(".", ".not.");
        const text =
          `must match, as "not" counts only right after the slug; if it must not, name it ${better}`;
        strays.push({ file: path, field: EXAMPLE, level: "warning", text });
      }
      const own = examplesOf.get(keyOf(folder, example.slug));
      const text = `has no notes; add ${example.slug}.json, or rename or remove this file`;
      if (own) own.push({ path, mustMatch: example.mustMatch });
      else strays.push({ file: path, field: EXAMPLE, level: "fault", text });
    }
  }
  const problems: Problem[] = [];
  for (const file of files) {
    const own = examplesOf.get(keyOf(dirname(file.path), file.slug)) ?? [];
    problems.push(...await checkFile(file, own, known, read));
  }
  return { notes: files.length, examples, problems: [...problems, ...strays] };
}

function ignoredFile(file: string, name: string): Problem[] {
  const match = IGNORED_NAME.exec(name);
  if (!match) return [];
  const text = `is ignored; ${
    match[1] ? "an example ends in .txt" : "notes are JSON, in SLUG.json"
  }`;
  return [{ file, field: WHOLE_FILE, level: "warning", text }];
}

function notesInSubfolder(path: string, name: string, read: Reader): Problem[] {
  const hasNotes = (folder: string, depth: number): boolean =>
    read.namesIn(folder).some((inner) =>
      slugOfNotes(inner) !== undefined ||
      (depth < MAX_SUBFOLDER_DEPTH && hasNotes(join(folder, inner), depth + 1))
    );
  if (name.startsWith(".") || slugOfNotes(name) !== undefined || !hasNotes(path, 1)) return [];
  const text =
    "is a subfolder, and the notes in it are ignored; move them up, or name it with --notes";
  return [{ file: path, field: WHOLE_FILE, level: "warning", text }];
}

async function checkFile(
  { slug, path, notes, faults }: NotesFile,
  examples: readonly Example[],
  known: Known,
  read: Reader,
): Promise<Problem[]> {
  if (!notes) return faults.map((fault) => ({ file: path, level: "fault", ...fault }));
  const bug = { slug, notes, recipe: known.bugs.get(slug)?.recipe };
  const problems: Problem[] = [];
  let warnings = [...warningsOn(notes), ...rivalsOf(slug, path, known)];
  if (!examples.some(({ mustMatch }) => mustMatch)) {
    const text = `there is none that must match; save the failure's output as ${slug}.txt`;
    warnings.push({ field: EXAMPLE, text });
  }
  const matched: string[] = [];
  for (const { path: file, mustMatch } of examples) {
    const say = (level: Problem["level"], text: string): void => {
      problems.push({ file, field: EXAMPLE, level, text });
    };
    const example = await read.example(file);
    if (example.fault !== undefined || example.text.trim() === "") {
      say("fault", example.fault ?? "is empty; save a program's output in it");
      continue;
    }
    const [found] = await new Diagnoser([bug]).diagnose([example.text]);
    const isLikely = found?.confidence === "likely";
    if (!mustMatch) {
      if (!isLikely) continue;
      const advice = "make the message longer, or add a sign under against";
      say("fault", `must not match, but does at line ${found.line}, "${found.excerpt}"; ${advice}`);
      continue;
    }
    if (!isLikely) say("fault", `does not match: ${await whyMissed(notes, example.text, found)}`);
    else matched.push(example.text);
    // A program that really prints ".*" or "..." is no slip of the author's.
    warnings = warnings.filter(({ unlessPrinted }) =>
      !unlessPrinted || !example.text.includes(unlessPrinted)
    );
    const others = (await known.diagnoser.diagnose([example.text]))
      .filter((other) => other.slug !== slug && other.confidence === "likely");
    if (others.length === 0) continue;
    const slugs = someOf(others.map((other) => other.slug), MAX_NAMED_OTHERS);
    say("warning", `is also found by ${slugs}; narrow that message, or merge the notes`);
  }
  // A fault has said more already.
  if (matched.length > 0 && !problems.some(({ level }) => level === "fault")) {
    warnings.push(...await messagesNotShown(notes, matched));
  }
  return [
    ...warnings.map(({ field, text }): Problem => ({ file: path, field, level: "warning", text })),
    ...problems,
  ];
}

function rivalsOf(slug: string, path: string, { bugs }: Known): ReturnType<typeof warningsOn> {
  const { recipe, notesFile } = bugs.get(slug) ?? {};
  const field = "(name)";
  if (notesFile !== path) {
    return [{ field, text: `is not used, as ${notesFile} has the same slug; rename one of them` }];
  }
  if (!recipe) return [];
  const text = "is the slug of a Vivarium recipe, so this file replaces the notes on it; " +
    "rename it to keep both";
  return [{ field, text }];
}
