// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../support/programs.ts";

const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...docs.map((name) => join("docs", name))];

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}

for (const page of PAGES) {
  const path = join(ROOT, page);

  Deno.test(`each link in ${page} leads to a file and a heading`, () => {
    const links = proseOf(path).replace(/`[^`\n]*`/g, "").matchAll(/\]\((?!https:)([^)]*)\)/g);
    const broken = [...links].map(([, link]) => link).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    assert.deepEqual(broken, []);
  });

  Deno.test(`each table in ${page} has one heading, and rows of its width`, () => {
    for (const [table] of proseOf(path).matchAll(/(?:^\|.*\n)+/gm)) {
      const rows = table.trimEnd().split("\n");
      const widths = new Set(rows.map((row) => row.split(/(?<!\\)\|/).length));
      const rules = rows.flatMap((row, index) => /^[| -]+$/.test(row) ? index : []);
      assert.deepEqual([widths.size, rules], [1, [1]], rows[0]);
    }
  });
}
