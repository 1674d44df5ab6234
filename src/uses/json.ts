// Whole JSON files: npm's, Pipenv's lock, a printed list, and bills of materials.
import { isRecord } from "../base/json.ts";
import { type Inventory, type Registry, valueAt } from "./inventory.ts";
import { readPackages, readPipenvPython } from "./python_files.ts";
import { rangeOf } from "./range.ts";

const NPM_TABLES = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const NPM_OVERRIDES = ["overrides", "resolutions", "pnpm", "devEngines", "require", "require-dev"];
const NPM_ALIAS = /^npm:(@?[^@]+)(?:@(.*))?$/;
const PURL = /^pkg:([a-z]+)\/([^?#]*?)(?:@([^/?#@]*))?(?:[?#]|$)/i;
/** By the type of a package URL. A distribution's packages go by other names and versions. */
const REGISTRIES: ReadonlyMap<string, Registry> = new Map([
  ["pypi", "pypi"],
  ["cargo", "crates"],
  ["npm", "npm"],
  ["conda", "conda"],
  ...["composer", "gem", "golang", "maven", "nuget", "githubactions"].map((type) =>
    [type, "other"] as const
  ),
]);

/** Gives the format's name, or undefined if it is none that we know. */
export function readJson(json: unknown, inventory: Inventory): string | undefined {
  if (Array.isArray(json)) return readPrintedList(json, inventory);
  if (!isRecord(json)) return undefined;
  if (json.bomFormat === "CycloneDX") {
    readComponents(json, inventory);
    readComponents(valueAt(json, "metadata", "component"), inventory);
    return "CycloneDX";
  }
  // GitHub's API wraps it.
  const spdx = isRecord(json.sbom) ? json.sbom : json;
  if (spdx.spdxVersion) return readSpdx(spdx, inventory);
  if (valueAt(json, "_meta", "pipfile-spec")) {
    for (const [key, table] of Object.entries(json)) {
      if (key !== "_meta") readPackages(key, table, inventory);
    }
    readPipenvPython(valueAt(json, "_meta", "requires"), inventory);
    return "Pipfile.lock";
  }
  if (json.lockfileVersion) return readNpmLock(json, inventory);
  return isNpmManifest(json) ? readNpmManifest(json, inventory) : undefined;
}

function readPrintedList(list: unknown[], inventory: Inventory): string | undefined {
  const isPackage = (item: unknown): boolean =>
    ["name", "version"].every((key) => typeof valueAt(item, key) === "string");
  if (!list.every(isPackage)) return undefined;
  for (const item of list) {
    const isPip = Object.keys(item ?? {}).every((key) =>
      /^(?:name|version|editable_|latest_|location|installer)/.test(key)
    );
    const registry = isPip ? "pypi" : valueAt(item, "channel") ? "conda" : undefined;
    inventory.add(String(valueAt(item, "name")), rangeOf(valueAt(item, "version"), "=="), registry);
  }
  return "a JSON list of packages";
}

function readComponents(owner: unknown, inventory: Inventory): void {
  for (const component of inventory.items("components", valueAt(owner, "components"))) {
    const [name, version, purl] = ["name", "version", "purl"].map((key) => valueAt(component, key));
    readBomItem(name, version, purl, inventory);
    readComponents(component, inventory);
  }
}

function readSpdx(document: Record<string, unknown>, inventory: Inventory): string {
  for (const item of inventory.items("packages", document.packages)) {
    const purl = inventory.items("externalRefs", valueAt(item, "externalRefs"))
      .find((reference) => valueAt(reference, "referenceType") === "purl");
    const [name, version] = [valueAt(item, "name"), valueAt(item, "versionInfo")];
    readBomItem(name, version, valueAt(purl, "referenceLocator"), inventory);
  }
  return "SPDX";
}

function readBomItem(name: unknown, version: unknown, purl: unknown, inventory: Inventory): void {
  const [, type, path, purlVersion] = PURL.exec(typeof purl === "string" ? purl : "") ?? [];
  const registry = REGISTRIES.get(type?.toLowerCase() ?? "");
  const range = rangeOf(version ?? purlVersion, "==");
  if (registry && path) inventory.add(path.replace("%40", "@"), range, registry);
  else if (!type && typeof name === "string") inventory.add(name, range);
  else inventory.leave("a component", [name, version]);
}

function isNpmManifest(file: Record<string, unknown>): boolean {
  const tables = [...NPM_TABLES, "engines"].map((key) => file[key]).filter(isRecord);
  return tables.length > 0 &&
    tables.flatMap(Object.values).every((spec) => typeof spec === "string");
}

function readNpmManifest(file: Record<string, unknown>, inventory: Inventory): string {
  for (const [name, spec] of NPM_TABLES.flatMap((key) => inventory.entries(key, file[key]))) {
    addNpmPackage(name, spec, inventory);
  }
  readNode(file, inventory);
  if (file.workspaces) inventory.includes.push("the workspaces");
  for (const key of NPM_OVERRIDES) inventory.leave(key, file[key]);
  return "package.json";
}

function readNpmLock(file: Record<string, unknown>, inventory: Inventory): string {
  for (const [path, locked] of inventory.entries("packages", file.packages)) {
    const folder = path.split("node_modules/");
    if (folder.length === 1) readNode(locked, inventory);
    else {addNpmPackage(
        String(valueAt(locked, "name") ?? folder.at(-1)),
        valueAt(locked, "version"),
        inventory,
      );}
  }
  if (!file.packages) readNestedLock(file, inventory);
  return "package-lock.json";
}

function readNestedLock(owner: unknown, inventory: Inventory): void {
  for (const [name, locked] of inventory.entries("dependencies", valueAt(owner, "dependencies"))) {
    addNpmPackage(name, valueAt(locked, "version"), inventory);
    readNestedLock(locked, inventory);
  }
}

function addNpmPackage(key: string, spec: unknown, inventory: Inventory): void {
  const [, name = key, range = spec] = NPM_ALIAS.exec(typeof spec === "string" ? spec : "") ?? [];
  inventory.add(name, rangeOf(range), "npm");
}

function readNode(manifest: unknown, inventory: Inventory): void {
  for (const key of ["engines", "volta"]) {
    const spec = valueAt(manifest, key, "node");
    if (spec !== undefined) inventory.add("node", rangeOf(spec), "system");
  }
}
