// Reads a list of dependencies as people have it. Several may be pasted one after another.
import { parse as parseToml } from "smol-toml";
import { nestsDeeperThan, parseJson } from "../base/json.ts";
import { LEADING_TIMESTAMP, withoutEscapes } from "../base/text.ts";
import { Inventory } from "./inventory.ts";
import { readJson } from "./json.ts";
import { COMMENT, readLines } from "./lines.ts";
import { readToml } from "./toml.ts";

const MAX_DEPTH = 200;
const FENCE = /^[ \t]*(?:```|~~~)[\w+-]*[ \t]*$/gm;

export function readInventory(pasted: string): Inventory {
  const text = withoutEscapes(pasted).replace(/^\ufeff/gm, "").replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ").replace(FENCE, "").replace(new RegExp(LEADING_TIMESTAMP, "gm"), "");
  const inventory = new Inventory();
  if (readWhole(text, inventory)) return inventory;
  const rest = readLines(text, inventory);
  // A whole file may have been pasted beside a banner or a printed list.
  const isMixed = inventory.formats.size > 0;
  if (isMixed && readWhole(rest.map((line) => line.text).join("\n"), inventory)) return inventory;
  inventory.isMostlyUnread = rest.length > inventory.dependencies.length;
  for (const { number, text } of rest) {
    inventory.unread.push({ where: `line ${number}`, text: text.replace(COMMENT, "").trim() });
  }
  return inventory;
}

/** Whether the text is a JSON or TOML file of a kind that we know. */
function readWhole(text: string, inventory: Inventory): boolean {
  const json = parseJson(text);
  const toml = json === undefined ? tomlOf(text) : undefined;
  if (nestsDeeperThan(json ?? toml, MAX_DEPTH)) return false;
  const format = toml ? readToml(toml, inventory) : readJson(json, inventory);
  if (format) inventory.formats.add(format);
  return format !== undefined;
}

function tomlOf(text: string): Record<string, unknown> | undefined {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}
