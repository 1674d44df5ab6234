// A team's own notes, as its folders hold them now.
import { Buffer } from "node:buffer";
import { sep } from "node:path";
import { causeOf, type Disk } from "../base/disk.ts";
import { NAME } from "../base/identity.ts";
import { printableJson } from "../base/json.ts";
import { counted, someOf } from "../base/text.ts";
import { type Parsed, WHOLE_FILE, wholeFault } from "./faults.ts";
import { parseNotesFile, slugOfNotes, type Validate, whyUnread } from "./file.ts";
import { findFolders, type Folder, type Folders } from "./folders.ts";
import { MAX_NOTES_KIB } from "./limits.ts";
import type { Notes, NotesBySlug } from "./schema.ts";

const MAX_NOTES = 10_000;
const MAX_NAMED_FILES = 5;
const TOO_MANY = wholeFault(`is past the limit of ${MAX_NOTES} notes; remove some`);

export type NotesFile = { slug: string; path: string } & Parsed;

export interface NotesInUse {
  slug: string;
  notes: Notes;
  notesFile?: string;
}

export interface TeamNotes extends Folders {
  /** In order, the bad ones too. The list is the same object for as long as no file changes. */
  files: readonly NotesFile[];
}

interface Remembered {
  stamp?: string;
  /** Kept only while the stamp cannot tell whether the file has changed. */
  bytes?: Uint8Array;
  file: NotesFile;
}

export class Team {
  #remembered = new Map<string, Remembered>();
  #files: readonly NotesFile[] = [];

  constructor(
    private readonly namedFolders: readonly string[],
    private readonly disk: Disk,
    private readonly validate: Validate,
  ) {}

  findFolders(): Folders {
    return findFolders(this.namedFolders, this.disk);
  }

  /** Looks at every file, and reads those that have changed. */
  read(): TeamNotes {
    const found = this.findFolders();
    const now = new Map<string, Remembered>();
    for (const { slug, path } of found.folders.flatMap(notesIn)) {
      const latest = now.size < MAX_NOTES
        ? this.#look(slug, path)
        : this.#faulty(slug, path, TOO_MANY);
      if (latest) now.set(path, latest);
    }
    this.#remembered = now;
    const files = [...now.values()].map(({ file }) => file);
    const isSame = files.length === this.#files.length &&
      files.every((file, index) => file === this.#files[index]);
    if (!isSame) this.#files = files;
    return { ...found, files: this.#files };
  }

  /** Undefined if the file has just been removed. */
  #look(slug: string, path: string): Remembered | undefined {
    const before = this.#remembered.get(path);
    try {
      const stat = this.disk.stat(path);
      if (!stat) return undefined;
      const { stamp } = stat;
      if (stamp !== undefined && stamp === before?.stamp) return before;
      const why = whyUnread(stat, MAX_NOTES_KIB);
      if (why) return this.#faulty(slug, path, wholeFault(why));
      const bytes = this.disk.bytes(path);
      const file = before?.bytes && Buffer.compare(bytes, before.bytes) === 0
        ? before.file
        : { slug, path, ...parseNotesFile(slug, bytes, this.validate) };
      return stamp === undefined ? { bytes, file } : { stamp, file };
    } catch (error) {
      return this.#faulty(slug, path, wholeFault(`cannot be read: ${causeOf(error)}`));
    }
  }

  /** The same fault as before is no change. */
  #faulty(slug: string, path: string, parsed: Parsed): Remembered {
    const before = this.#remembered.get(path)?.file;
    const isSame = before && before.faults?.[0]?.text === parsed.faults?.[0]?.text;
    return { file: isSame ? before : { slug, path, ...parsed } };
  }
}

function notesIn({ path, names }: Folder): { slug: string; path: string }[] {
  const prefix = path.endsWith(sep) ? path : path + sep;
  return names.flatMap((name) => {
    const slug = slugOfNotes(name);
    return slug === undefined ? [] : { slug, path: prefix + name };
  });
}

/** By slug. A team's file replaces other notes, and of two good files with one slug the first counts. */
export function notesInUse(
  files: readonly NotesFile[],
  others: NotesBySlug = new Map(),
): Map<string, NotesInUse> {
  const bySlug = new Map<string, NotesInUse>();
  for (const [slug, notes] of others) bySlug.set(slug, { slug, notes });
  for (const { slug, path, notes } of files) {
    if (notes && !bySlug.get(slug)?.notesFile) bySlug.set(slug, { slug, notes, notesFile: path });
  }
  return bySlug;
}

/** Each bad file, with its first fault. */
export function skippedFiles(files: readonly NotesFile[]): string[] {
  return files.flatMap(({ path, faults: [first] = [] }) => {
    if (!first) return [];
    const subject = first.field === WHOLE_FILE ? "it" : printableJson(first.field);
    return `${printableJson(path)} (${subject} ${first.text.split("; ")[0]})`;
  });
}

/** What an answer may lack for want of notes. Empty if all were read. */
export function warningOf({ unread, files }: TeamNotes): string {
  const skipped = skippedFiles(files);
  if (skipped.length === 0) return unread.join(" ");
  const count = counted(skipped.length, "notes file");
  const names = someOf(skipped, MAX_NAMED_FILES);
  return [...unread, `Skipped ${count}: ${names}. \`${NAME} check\` says what to do.`].join(" ");
}
