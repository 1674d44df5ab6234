// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { shellCommand } from "../../src/base/text.ts";
import { folderWith, PORT, PORT_LINE } from "../support/folder.ts";
import {
  NEEDS_NODE,
  NEEDS_POSIX,
  NODE,
  ROOT,
  run,
  SOURCE,
  testUnless,
} from "../support/programs.ts";

function blocksOf(page, language) {
  const pattern = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm");
  return [...readFileSync(join(ROOT, page), "utf8").matchAll(pattern)].map(([, code]) => code);
}

/** A repository with the program on the PATH, and a shell in it such as GitHub's `shell: bash`. */
function repositoryWith(files) {
  const ours = `exec ${shellCommand([SOURCE.command, ...SOURCE.args])} "$@"`;
  const folder = folderWith({ ".git/HEAD": "", "summary.md": "", ...files });
  const install = (name, script) => {
    folder.write(`bin/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(join(folder.path, "bin", name), 0o755);
  };
  install("vivarium-mcp", ours);
  const env = {
    PATH: `${folder.path}/bin:${Deno.env.get("PATH")}`,
    VIVARIUM_OFFLINE: "1",
    RUNNER_TEMP: folder.path,
    GITHUB_STEP_SUMMARY: join(folder.path, "summary.md"),
  };
  const shell = (script, flags = ["-eo", "pipefail"]) =>
    run({ command: "bash", args: [...flags, "-c", script], cwd: folder.path, env });
  return { ...folder, install, shell };
}

/** Each test passes from the second run on, unless it is told to fail for good. */
const SUITE = `
const { test } = require("node:test");
const fs = require("node:fs");
fs.appendFileSync("runs", "x");
const isFirst = fs.readFileSync("runs", "utf8") === "x";
const fails = (file) => fs.existsSync(file) && (isFirst || fs.existsSync("for-good"));
test("starts", () => { if (fails("flake")) throw new Error("${PORT_LINE}"); });
test("totals", () => { if (fails("bug")) throw new Error("expected 41, got 42"); });`;

const [GITHUB] = blocksOf("docs/ci.md", "yaml").map((code) => parse(code).jobs.test.steps);
const RETRIES = {
  GitHub: GITHUB.find(({ name }) => name === "Test").run,
  GitLab: parse(blocksOf("docs/ci.md", "yml")[0]).test.script.join("\n"),
};
for (const [service, script] of Object.entries(RETRIES)) {
  testUnless(
    NEEDS_POSIX || NEEDS_NODE,
    `the recipe for ${service} retries a known flake, and nothing else`,
    async () => {
      for (
        const [faults, passes, runs] of [
          [[], true, 1],
          [["flake"], true, 2],
          [["flake", "bug"], false, 1],
          [["flake", "for-good"], false, 2],
        ]
      ) {
        const files = Object.fromEntries(faults.map((name) => [name, ""]));
        using repository = repositoryWith({
          ".vivarium/known/port.json": PORT,
          "a.cjs": SUITE,
          ...files,
        });
        const report = "--test-reporter=junit --test-reporter-destination=reports/unit.xml";
        repository.install("npm", `exec ${shellCommand([NODE])} --test ${report} a.cjs`);
        const { code, stdout } = await repository.shell(script);
        const count = readFileSync(join(repository.path, "runs"), "utf8").length;
        assert.deepEqual([code === 0, count], [passes, runs], faults.join());
        if (faults.includes("bug")) assert.match(stdout, /1 is known, and 1 is not[^]*totals/);
      }
    },
  );
}

testUnless(NEEDS_POSIX, "the recipe for an install retries only a note with its tag", async () => {
  for (const [tag, code] of [["network", 0], ["flaky", 1]]) {
    using repository = repositoryWith({ ".vivarium/known/port.json": { ...PORT, tags: [tag] } });
    repository.install("npm", `[ -e tried ] && exit 0; : > tried; echo '${PORT_LINE}' >&2; exit 3`);
    assert.equal((await repository.shell(blocksOf("docs/ci.md", "sh")[0], [])).code, code);
  }
});

testUnless(NEEDS_POSIX, "the commands for a team's agents work as written", async () => {
  using repository = repositoryWith({});
  const { code, stdout } = await repository.shell(blocksOf("docs/agents.md", "sh").join(""));
  assert.equal(code, 0);
  assert.match(stdout, /hook \|\| true.*name: known-failures.*mcpServers.*find-xargs-whitespace/s);
});

testUnless(NEEDS_POSIX, "the commands for a team's first note work as written", async () => {
  using repository = repositoryWith({});
  const { code, stdout } = await repository.shell(blocksOf("docs/notes.md", "sh").join(""));
  assert.equal(code, 0);
  assert.match(
    stdout,
    /0 faults, 0 warnings.*Known bug: collector-port.*"--notes".*with 1\s+note/s,
  );
});

testUnless(NEEDS_POSIX, "the README's note gives the finding that it shows", async () => {
  const [note] = blocksOf("README.md", "json");
  const [command, ...shown] = blocksOf("README.md", "console")[0].split("\n");
  using repository = repositoryWith({ ".vivarium/known/collector-port.json": note });
  const { stdout } = await repository.shell(command.slice(2));
  assert.equal(stdout.replace(repository.path, "/srv/shop"), shown.join("\n"));
});
