// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { connectTo } from "../support/client.ts";
import { folderWith, PORT, PORT_LINE } from "../support/folder.ts";
import {
  BINARY,
  BUNDLE,
  copyProject,
  needs,
  NEEDS_POSIX,
  ON_WINDOWS,
  run,
  SOURCE,
  tempDir,
  testEachProgram,
  testUnless,
  withArgs,
} from "../support/programs.ts";
import { startSite } from "../support/site.ts";

const standard = (text) => JSON.parse(text).mcpServers.vivarium;
const READERS = {
  "": standard,
  "claude-code": standard,
  "claude-desktop": standard,
  "cursor": standard,
  "cline": standard,
  "gemini": standard,
  "copilot": standard,
  "zed": (text) => JSON.parse(text).context_servers.vivarium,
  "codex": (text) => parseToml(text).mcp_servers.vivarium,
  "continue"(text) {
    const { name, version, mcpServers } = parseYaml(text);
    assert.deepEqual([typeof name, typeof version], ["string", "string"]);
    return mcpServers.find(({ name }) => name === "vivarium");
  },
  "vscode": (text) => Object.values(JSON.parse(text).servers).find(({ type }) => type === "stdio"),
};

/** A copy of the program, in a folder whose name needs quoting everywhere. */
function movedInto(parent, program) {
  const folder = join(parent, ON_WINDOWS ? "it's $a 日本語" : `it's "$a" 日本語: b`);
  mkdirSync(folder);
  if (program === SOURCE) {
    return { ...program, args: program.args.with(-1, join(copyProject(folder), "main.ts")) };
  }
  const original = program === BUNDLE ? program.args[0] : program.command;
  const copy = join(folder, basename(original));
  copyFileSync(original, copy);
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  return program === BUNDLE ? { ...program, args: [copy] } : { ...program, command: copy };
}

testEachProgram(
  "each client's snippet starts it, from anywhere, with no PATH",
  async (original) => {
    using temp = tempDir();
    await using site = startSite();
    const program = movedInto(temp.path, original);
    for (const [client, read] of Object.entries(READERS)) {
      const words = ["config", client, "--catalog-url", site.catalogUrl].filter(Boolean);
      const printed = await run({
        ...withArgs(program, ...words),
        env: { VIVARIUM_TIMEOUT: "60" },
      });
      assert.equal(printed.code, 0, printed.stderr);
      let { command, args } = read(printed.stdout);
      assert.deepEqual(args.slice(-4), ["--catalog-url", site.catalogUrl, "--timeout", "60"]);
      if (original === BINARY && /cannot learn its own path/.test(printed.stderr)) {
        assert.equal(command, "/absolute/path/to/vivarium-mcp");
        command = program.command;
      }
      await using server = await connectTo({ command, args, env: { PATH: "" }, cwd: temp.path });
      assert.equal((await server.call("get_recipe", { slug: "otter-7" })).found, true);
    }
  },
);

testUnless(
  NEEDS_POSIX || await needs("bash"),
  "a client's own command splits into the snippet's words",
  async () => {
    using temp = tempDir();
    const program = movedInto(temp.path, SOURCE);
    const expected = {
      "claude-code": (
        launch,
      ) => ["claude", "mcp", "add", "--scope", "user", "vivarium", "--", ...launch],
      "codex": (launch) => ["codex", "mcp", "add", "vivarium", "--", ...launch],
      "gemini": (
        [command, ...args],
      ) => ["gemini", "mcp", "add", "-s", "user", "vivarium", command, "--", ...args],
      "vscode": (
        [command, ...args],
      ) => ["code", "--add-mcp", JSON.stringify({ name: "vivarium", command, args })],
    };
    for (const [client, wordsFor] of Object.entries(expected)) {
      const { stdout, stderr } = await run(withArgs(program, "config", client, "--offline"));
      const { command, args } = READERS[client](stdout);
      const stdin = `printf '%s\\n' ${stderr.split("Or run:\n")[1]}`;
      const words = (await run({ command: "bash", stdin })).stdout.trimEnd().split("\n");
      assert.deepEqual(words, wordsFor([command, ...args]));
    }
  },
);

const commandsIn = (stdout) =>
  [...stdout.matchAll(/"command": (".*")/g)].map(([, one]) => JSON.parse(one));

testUnless(
  NEEDS_POSIX,
  "a hook's command works in a shell, from a path that needs quoting",
  async () => {
    using folder = folderWith({ "our $notes/port.json": PORT });
    const program = movedInto(folder.path, SOURCE);
    const args = ["config", "codex", "--hook", "--notes", "our $notes"];
    const { stdout, stderr } = await run({ ...withArgs(program, ...args), cwd: folder.path });
    assert.match(stderr, /~\/\.codex\/hooks\.json/);
    const stdin = JSON.stringify({ tool_name: "Bash", tool_response: PORT_LINE });
    const reply = await run({ command: "sh", args: ["-c", commandsIn(stdout)[0]], stdin });
    assert.ok(reply.stdout.includes(PORT.workaround), reply.stderr);
  },
);

Deno.test("a project's files name the program, and nothing of this machine", async () => {
  using folder = folderWith({ "ci/known/port.json": PORT });
  const config = (...args) => run({ ...withArgs(SOURCE, "config", ...args), cwd: folder.path });
  const notes = ["--notes", join(folder.path, "ci", "known")];
  for (const client of ["claude-code", "codex", "gemini", "copilot", "cursor", "vscode"]) {
    const server = READERS[client]((await config(client, "--project", ...notes)).stdout);
    assert.deepEqual([server.command, [...server.args]], ["vivarium-mcp", ["--notes", "ci/known"]]);
    const { stdout } = await config("--project", client, "--hook");
    const ending = stdout.includes('"Shell"') ? " || true" : "; exit 0";
    assert.deepEqual([...new Set(commandsIn(stdout))], [`vivarium-mcp hook${ending}`]);
  }
  for (
    const args of [["zed", "--hook"], ["--hook"], ["cline", "--project"], [
      "codex",
      "--project",
      "--notes",
      "..",
    ]]
  ) {
    const { code, stdout } = await config(...args);
    assert.deepEqual([code, stdout], [2, ""], args.join(" "));
  }
});

Deno.test("the skill has front matter, and its example is a note that check accepts", async () => {
  const { stdout, stderr } = await run(withArgs(SOURCE, "config", "claude-code", "--skill"));
  const { name, description } = parseYaml(stdout.split("---\n")[1]);
  assert.ok(stderr.includes(`.claude/skills/${name}/SKILL.md`) && description.length <= 1024);
  using folder = folderWith({ "a.json": /```json\n([^`]*)/.exec(stdout)[1], "a.txt": PORT_LINE });
  const checked = await run(withArgs(SOURCE, "check", "--notes", folder.path));
  assert.match(checked.stdout, /0 faults, 0 warnings/);
});
