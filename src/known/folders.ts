// Which folders hold a team's notes.
import { dirname, join, resolve } from "node:path";
import { causeOf, type Disk } from "../base/disk.ts";
import { printableJson } from "../base/json.ts";

const DEFAULT_PARENT = ".vivarium";
export const DEFAULT_FOLDER = `${DEFAULT_PARENT}/known`;

export interface Folder {
  /** Absolute. */
  path: string;
  /** Of all that is in it, in order. */
  names: string[];
}

export interface Folders {
  folders: Folder[];
  /** A sentence for each folder that could not be read. */
  unread: string[];
  /** Why the default folder could not be sought, which is no fault: there may well be none. */
  denial?: string;
}

/** The named folders, or with none each default folder, the nearest first. */
export function findFolders(named: readonly string[], disk: Disk): Folders {
  if (named.length > 0) return listed(named, disk);
  try {
    const paths = foldersUpToTop(disk).flatMap((folder) => defaultIn(folder, disk) ?? []);
    // A pull request could point a link at any folder of the machine that checks it.
    const linked = paths.filter((path) =>
      [dirname(path), path].some((part) => disk.stat(part)?.kind === "link")
    );
    const { folders, unread } = listed(paths.filter((path) => !linked.includes(path)), disk);
    const cause = "it is a link; name it with --notes to follow it";
    return { folders, unread: [...linked.map((path) => cannotRead(path, cause)), ...unread] };
  } catch (error) {
    return { folders: [], unread: [], denial: causeOf(error) };
  }
}

function listed(paths: readonly string[], disk: Disk): Folders {
  const folders = new Map<string, Folder>();
  const unread: string[] = [];
  for (const named of paths) {
    try {
      const path = resolve(named);
      folders.set(path, { path, names: disk.namesIn(path) });
    } catch (error) {
      unread.push(cannotRead(named, causeOf(error)));
    }
  }
  return { folders: [...folders.values()], unread };
}

function cannotRead(path: string, cause: string): string {
  return `Cannot read the notes folder ${printableJson(path)}: ${cause}.`;
}

/** From the start folder up to the top of its repository. Outside one, only the start folder. */
function foldersUpToTop(disk: Disk): string[] {
  const start = disk.startFolder();
  const chain = [start];
  for (let folder = start; !disk.stat(join(folder, ".git")); chain.push(folder)) {
    if (folder === dirname(folder)) return [start];
    folder = dirname(folder);
  }
  return chain;
}

function defaultIn(folder: string, disk: Disk): string | undefined {
  const parent = disk.stat(join(folder, DEFAULT_PARENT));
  const path = join(folder, DEFAULT_FOLDER);
  return parent && parent.kind !== "file" && disk.stat(path) ? path : undefined;
}
