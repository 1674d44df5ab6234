// Whole TOML files: which kind one is, Cargo.toml, and the locks.
import { isRecord } from "../base/json.ts";
import { type Inventory, type Registry, valueAt } from "./inventory.ts";
import { isPipfile, isPyproject, readPipfile, readPyproject, readPython } from "./python_files.ts";
import { rangeOf } from "./range.ts";

const CARGO_TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];
const CARGO_SETTINGS = "package lib bin test bench example features profile lints badges".split(
  " ",
);
/** Fields of a locked package that only Python's tools write. */
const PYTHON_LOCK_FIELDS = "wheels sdist files python-versions requires_python summary".split(" ");

type Table = Record<string, unknown>;

const FORMATS = [
  { name: "pyproject.toml", fits: isPyproject, read: readPyproject },
  { name: "Pipfile", fits: isPipfile, read: readPipfile },
  { name: "Cargo.toml", fits: isCargo, read: readCargo },
  {
    name: "a part of pyproject.toml",
    fits: (file: Table) => Array.isArray(file.dependencies),
    read(file: Table, inventory: Inventory): void {
      readPyproject({ project: file }, inventory);
      inventory.leaveOthers("", file, ["dependencies", "requires-python", "name", "description"]);
    },
  },
];

/** Gives the format's name, or undefined if it is none that we know. */
export function readToml(file: Table, inventory: Inventory): string | undefined {
  if (Array.isArray(file.package) || Array.isArray(file.packages)) return readLock(file, inventory);
  const format = FORMATS.find(({ fits }) => fits(file));
  format?.read(file, inventory);
  return format?.name;
}

function isCargo(file: Table): boolean {
  if (["workspace", "project"].some((key) => valueAt(file, key, "channels"))) return false;
  return ["package", "workspace", ...CARGO_TABLES].some((key) => isRecord(file[key]));
}

function readCargo(file: Table, inventory: Inventory): void {
  // A [dependencies] table alone may be another tool's.
  const registry = file.package || file.workspace ? "crates" : undefined;
  const targets = inventory.entries("target", file.target).map(([, target]) => target);
  const tables = [file, file.workspace, ...targets]
    .flatMap((owner) => CARGO_TABLES.map((key) => valueAt(owner, key)));
  for (const [key, value] of tables.flatMap((table) => inventory.entries("dependencies", table))) {
    if (valueAt(value, "workspace")) {
      if (valueAt(file, "workspace", "dependencies", key)) continue;
    } else if (valueAt(value, "path")) inventory.includes.push(`the crate ${key}`);
    const name = String(valueAt(value, "package") ?? key);
    inventory.add(name, rangeOf(isRecord(value) ? value.version : value, "^"), registry);
  }
  if (valueAt(file, "workspace", "members")) inventory.includes.push("the workspace's members");
  inventory.leaveOthers("", file, [...CARGO_TABLES, ...CARGO_SETTINGS, "target", "workspace"]);
}

function readLock(file: Table, inventory: Inventory): string {
  const packages = inventory.items("package", file.package ?? file.packages);
  const registry = file["lock-version"] ? "pypi" : packages.map(registryOfLocked).find(Boolean);
  for (const locked of packages) {
    const name = valueAt(locked, "name");
    const isOwn = ["editable", "virtual"].some((key) => valueAt(locked, "source", key) === ".");
    if (typeof name !== "string") inventory.leave("package", locked);
    else if (!isOwn) {
      const range = rangeOf(valueAt(locked, "version"), "==");
      inventory.add(name, range, registryOfLocked(locked) ?? registry);
    }
  }
  readPython(file["requires-python"] ?? valueAt(file, "metadata", "python-versions"), inventory);
  for (const target of inventory.items("targets", valueAt(file, "metadata", "targets"))) {
    readPython(valueAt(target, "requires_python"), inventory);
  }
  const settings = [
    "resolution-markers",
    "supported-markers",
    "environments",
    "options",
    "manifest",
  ];
  inventory.leaveOthers("", file, [
    "package",
    "packages",
    "requires-python",
    "metadata",
    "extras",
    "version",
    "revision",
    "lock-version",
    "created-by",
    ...settings,
  ]);
  return registry === "crates" ? "Cargo.lock" : "a lock file";
}

function registryOfLocked(locked: unknown): Registry | undefined {
  const source = valueAt(locked, "source");
  if (typeof source === "string" && /^(?:registry|sparse|git)\+/.test(source)) return "crates";
  const isPython = isRecord(source) || PYTHON_LOCK_FIELDS.some((key) => valueAt(locked, key));
  return isPython ? "pypi" : undefined;
}
