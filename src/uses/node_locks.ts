// pnpm-lock.yaml and both kinds of yarn.lock. Programs write these in one fixed layout, so each is
// read by its top-level blocks: a YAML library would add a quarter to the bundle and to each start.
import type { Inventory } from "./inventory.ts";
import { addNpmPackage } from "./npm.ts";
import { rangeOf } from "./range.ts";

/** A line at the margin, with the indented and the blank lines under that line. */
const BLOCK = /^(?=\S)/m;
const PNPM_MARK = /^lockfileVersion: ['"]?\d/m;
const PNPM_SETTINGS = /^(?:---|(?:lockfileVersion|settings|time|\w+Checksum):)/;
/** Each package that these name is under "packages" too, unless the file was cut short. */
const PNPM_REFERENCES =
  /^(?:importers|snapshots|specifiers|catalogs|overrides|\w*[dD]ependencies):/;
/** "left-pad@1.1.0(peer@2)" since version 9, with a "/" before it in 6, and "/left-pad/1.1.0" in 5. */
const PNPM_KEY =
  /^ {2}['"]?\/?((?:@[^/@\s]+\/)?[^/@\s]+)(?:\/(\d[^_'":]*)|@([^('"]*?)(?=[('"]|:(?: |$)))/;
const KEY = /^ +['"]?((?:@[^/@\s]+\/)?[^@\s:'"]+)/;
/** `left-pad@^1.0.0, left-pad@~1.1.0:` in Yarn 1, and `"left-pad@npm:^1.0.0":` later. */
const YARN_HEADING = /^"?((?:@[^/@\s]+\/)?[^@\s"]+)@([^",\n]*).*:\n/;
const YARN_VERSION = /^ {2}version:? "?([^"\s]+)/m;

/** Gives the text with blank lines in place of what was read. */
export function readNodeLocks(text: string, inventory: Inventory): string {
  const isPnpm = PNPM_MARK.test(text);
  if (!isPnpm && !YARN_VERSION.test(text)) return text;
  const references: string[] = [];
  const rest = text.split(BLOCK).map((block) => {
    const isRead = isPnpm ? readPnpm(block, references, inventory) : readYarn(block, inventory);
    if (isRead) inventory.formats.add(isPnpm ? "pnpm-lock.yaml" : "yarn.lock");
    return isRead ? block.replace(/.+/g, "") : block;
  });
  const locked = new Set(inventory.dependencies.map(({ name }) => name));
  const missing = references.flatMap((block) => block.split("\n")).map((line) =>
    KEY.exec(line)?.[1]
  )
    .filter((name) => name !== undefined && !locked.has(name));
  if (missing.length > 0) inventory.leave("the other keys", [...new Set(missing)]);
  return rest.join("");
}

function readPnpm(block: string, references: string[], inventory: Inventory): boolean {
  if (PNPM_REFERENCES.test(block)) references.push(block);
  if (!block.startsWith("packages:")) {
    return PNPM_REFERENCES.test(block) || PNPM_SETTINGS.test(block);
  }
  for (const entry of block.split(/^(?= {2}\S)/m).slice(1)) {
    const [, name, oldVersion, version] = PNPM_KEY.exec(entry.split("\n", 1)[0] ?? "") ?? [];
    // A package from a repository or an archive has its name and its version as fields.
    const ownName = /^ {4}name: ['"]?([^'"\s]+)/m.exec(entry)?.[1] ?? name;
    const ownVersion = /^ {4}version: ['"]?([^'"\s]+)/m.exec(entry)?.[1] ?? version ?? oldVersion;
    if (ownName) inventory.add(ownName, rangeOf(ownVersion, "=="), "npm");
    else inventory.leave("packages", entry);
  }
  return true;
}

function readYarn(block: string, inventory: Inventory): boolean {
  if (block.startsWith("__metadata:")) return true;
  const [, key, spec = ""] = YARN_HEADING.exec(block) ?? [];
  const version = YARN_VERSION.exec(block)?.[1];
  if (key === undefined || version === undefined) return false;
  if (spec.startsWith("workspace:")) return true;
  // "pad@npm:left-pad@^1" is left-pad under another name.
  const name = /^npm:(@?[^@]+)@/.exec(spec)?.[1] ?? key;
  addNpmPackage(name, `=${version}`, inventory);
  if (/^(?!npm:|patch:).*\//.test(spec)) inventory.leave(key, spec);
  return true;
}
