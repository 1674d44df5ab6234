import { dirname, isAbsolute, relative } from "node:path";
import { contextFor } from "../../app/context.ts";
import { causeOf, type Disk } from "../../base/disk.ts";
import { UsageError } from "../../base/errors.ts";
import { printableJson } from "../../base/json.ts";
import { MAX_INPUT_MIB } from "../../base/streams.ts";
import { counted } from "../../base/text.ts";
import { parseCatalog } from "../../catalog/parse.ts";
import { checkFolders, type ExampleText } from "../../check/folders.ts";
import { whyUnread } from "../../known/file.ts";
import { DEFAULT_FOLDER } from "../../known/folders.ts";
import { Library } from "../../app/library.ts";
import type { Invocation } from "../declaration.ts";
import { wholeText } from "../input.ts";
import { plainLine } from "../page.ts";

export async function run(invocation: Invocation): Promise<number> {
  const { flags, settings, streams, disk } = invocation;
  const context = contextFor(invocation);
  const team = context.team.read();
  if (team.unread.length > 0) throw new UsageError(team.unread.join("\n"));
  if (team.folders.length === 0) {
    const cause = team.denial ?? "there is none here, or above in this repository";
    throw new UsageError(`Cannot find ${DEFAULT_FOLDER}: ${cause}. Make it, or give --notes DIR`);
  }
  const catalog = parseCatalog(context.snapshot.catalog);
  const library = new Library(catalog, context.bundledNotes, team.files);
  // In a monorepo, the folders further up have checks of their own.
  const folders = settings.notesFolders.length > 0 ? team.folders : team.folders.slice(0, 1);
  const files = team.files.filter((file) =>
    folders.some(({ path }) => path === dirname(file.path))
  );
  const report = await checkFolders(
    { folders, files },
    library.bugs,
    { example: (path) => readExample(path, disk), namesIn: (path) => namesIn(path, disk) },
  );
  const faults = report.problems.filter(({ level }) => level === "fault").length;
  if (flags.json) streams.stdout.write(`${printableJson({ ok: faults === 0, ...report })}\n`);
  else {
    for (const { file, field, level, text } of report.problems) {
      const what = level === "warning" ? `${text} (warning)` : text;
      streams.stdout.write(`${plainLine(`${shortPath(file, disk)}: ${field}: ${what}`)}\n`);
    }
    streams.stdout.write(
      `${counted(report.notes, "note")} and ${counted(report.examples, "example")}: ` +
        `${counted(faults, "fault")}, ${counted(report.problems.length - faults, "warning")}.\n`,
    );
  }
  return faults > 0 ? 1 : 0;
}

async function readExample(path: string, disk: Disk): Promise<ExampleText> {
  try {
    const stat = disk.stat(path);
    const fault = stat && whyUnread(stat, MAX_INPUT_MIB << 10);
    return fault ? { fault } : { text: await wholeText([disk.bytes(path)]) };
  } catch (error) {
    return { fault: `cannot be read: ${causeOf(error)}` };
  }
}

function namesIn(path: string, disk: Disk): string[] {
  try {
    return disk.stat(path)?.kind === "folder" ? disk.namesIn(path) : [];
  } catch {
    // This only serves a warning, and no note of such a folder is in use.
    return [];
  }
}

function shortPath(path: string, disk: Disk): string {
  const near = relative(disk.startFolder(), path);
  return near.startsWith("..") || isAbsolute(near) ? path : near;
}
