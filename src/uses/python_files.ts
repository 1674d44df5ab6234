// pyproject.toml and Pipfile.
import { isRecord } from "../base/json.ts";
import { type Inventory, valueAt } from "./inventory.ts";
import { rangeOf } from "./range.ts";
import { readRequirements } from "./requirement.ts";

/** Their settings name packages, as `convention = "numpy"` does, but install none. */
const TOOLS_WITHOUT_DEPENDENCIES =
  "black codespell coverage deptry flake8 isort mypy pydocstyle pylint pyright pytest ruff setuptools setuptools_scm towncrier ty typos"
    .split(" ");
const UV_LISTS = ["dev-dependencies", "constraint-dependencies", "override-dependencies"];
const POETRY_TABLES = ["dependencies", "dev-dependencies"];
const POETRY_FACTS =
  "name description keywords classifiers homepage repository documentation urls authors maintainers packages include exclude scripts plugins extras"
    .split(" ");

type Table = Record<string, unknown>;

export function isPyproject(file: Table): boolean {
  // pixi.toml has a [project] too, and lists conda's packages.
  if (valueAt(file, "project", "channels")) return false;
  return ["project", "build-system", "dependency-groups"].some((key) => isRecord(file[key])) ||
    isRecord(valueAt(file, "tool", "poetry"));
}

export function readPyproject(file: Table, inventory: Inventory): void {
  const at = (path: string): unknown => valueAt(file, ...path.split("."));
  const readList = (path: string): void => readRequirements(path, at(path), inventory);
  const readGroups = (path: string): void => {
    for (const [name, list] of inventory.entries(path, at(path))) {
      const requirements = inventory.items(path, list).filter((one) =>
        !valueAt(one, "include-group")
      );
      readRequirements(`${path}.${name}`, requirements, inventory);
    }
  };
  ["project.dependencies", "build-system.requires", ...UV_LISTS.map((key) => `tool.uv.${key}`)]
    .forEach(readList);
  ["project.optional-dependencies", "dependency-groups", "tool.pdm.dev-dependencies"]
    .forEach(readGroups);
  readPython(at("project.requires-python"), inventory);

  const poetry = at("tool.poetry");
  const groups = inventory.entries("tool.poetry.group", at("tool.poetry.group"));
  for (const table of [poetry, ...groups.map(([, group]) => group)]) {
    for (const key of POETRY_TABLES) readPackages("tool.poetry", valueAt(table, key), inventory);
  }

  const isDynamic = inventory.items("project.dynamic", at("project.dynamic"))
    .some((key) => key === "dependencies" || key === "optional-dependencies");
  const hasNoList = !at("project") && !at("tool.poetry.dependencies") && !at("dependency-groups");
  if ((isDynamic && !poetry) || hasNoList) {
    inventory.includes.push("dependencies kept in another file");
  }
  if (at("tool.uv.workspace")) inventory.includes.push("the workspace's members");

  inventory.leaveOthers("", file, ["project", "build-system", "dependency-groups", "tool"]);
  inventory.leaveOthers("tool", file.tool, [...TOOLS_WITHOUT_DEPENDENCIES, "poetry", "uv", "pdm"]);
  inventory.leaveOthers("tool.poetry", poetry, [...POETRY_TABLES, ...POETRY_FACTS, "group"]);
  inventory.leaveOthers("tool.uv", at("tool.uv"), UV_LISTS);
  inventory.leaveOthers("tool.pdm", at("tool.pdm"), ["dev-dependencies"]);
}

export function isPipfile(file: Table): boolean {
  return isRecord(file.packages) || isRecord(file["dev-packages"]);
}

export function readPipfile(file: Table, inventory: Inventory): void {
  for (const key of ["packages", "dev-packages"]) readPackages(key, file[key], inventory);
  readPipenvPython(file.requires, inventory);
  inventory.leaveOthers("", file, ["packages", "dev-packages", "requires", "source", "scripts"]);
}

export function readPipenvPython(requires: unknown, inventory: Inventory): void {
  const version = valueAt(requires, "python_full_version") ?? valueAt(requires, "python_version");
  readPython(version, inventory);
}

export function readPython(spec: unknown, inventory: Inventory): void {
  if (spec !== undefined) inventory.add("python", rangeOf(spec), "system");
}

/** By name: a version, a table that has one, or a list of such tables. */
export function readPackages(where: string, table: unknown, inventory: Inventory): void {
  for (const [name, value] of inventory.entries(where, table)) {
    for (const one of [value].flat()) {
      const spec = isRecord(one) ? one.version : one;
      inventory.add(name, rangeOf(spec, name === "python" ? "=" : "=="), "pypi");
      if (valueAt(one, "path") && spec === undefined) {
        inventory.includes.push(`the folder of ${name}`);
      }
    }
  }
}
