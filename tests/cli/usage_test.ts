// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { shellCommand } from "../../src/base/text.ts";
import {
  BINARY,
  BUNDLE,
  needs,
  NEEDS_POSIX,
  run,
  SOURCE,
  testEachProgram,
  testUnless,
  withArgs,
} from "../support/programs.ts";
import { openWire, request } from "../support/wire.ts";

const OFFLINE = { VIVARIUM_OFFLINE: "1" };

function cli(line, { env, stdin, program = SOURCE } = {}) {
  return run({ ...withArgs(program, ...line.split(" ")), env: { ...OFFLINE, ...env }, stdin });
}

async function assertMisuse(line, message, options) {
  const { code, stdout, stderr } = await cli(line, options);
  assert.deepEqual([line, code, stdout, stderr.split("\n").length], [line, 2, "", 2]);
  assert.match(stderr, message);
}

const MISUSES = [
  ["mtach", /Unknown command "mtach"\. Did you mean match\?/],
  ["list --layr 2", /Unknown flag "--layr"\. Did you mean --layer\?/],
  ["--fuzzy", /Unknown flag "--fuzzy"/],
  ["list --layer", /--layer needs a value/],
  ["list --layer --json", /--layer needs a value/],
  ["list --json=1", /--json takes no value/],
  ["list --layer 7", /layer "7": layer is 1, 2 or 3/],
  ["show", /SLUG is missing/],
  ["show a b", /Unexpected argument "b"/],
  ["match", /stdin is empty/],
  ["match -bash:", /put -- before/],
  ["match grep -v foo", /does not take -v/],
  ["match du -h fails", /does not take -h/],
  ["verify a --output - -v", /does not take -v/],
  ["config emacs", /Unknown client "emacs".*cursor/],
  ["verify a --branch-verdict result.json", /Cannot read "result.json": it does not exist/],
  ["verify a --branch-verdict - --fix-source -", /both/],
  ["--ttl soon", /--ttl "soon"/],
  ["--ttl=-1", /--ttl "-1"/],
  ["--timeout 0", /--timeout "0"/],
  ["--catalog-url ftp://site.test/a", /--catalog-url "ftp:/],
  ["--catalog-url http://me:secret@site.test/", /^(?!.*secret).*no user name or password/],
];
Deno.test("each misuse exits 2 with one line that names it", async () => {
  for (const [line, message] of MISUSES) await assertMisuse(line, message);
});

Deno.test("stdin in another encoding is refused, and a stray byte is not", async () => {
  const shiftJis = Buffer.from("666c6f636b82aa8cf882ab82dc82b982f1", "hex");
  const utf16 = ["\ufefferror", "an error", "\ufeff更新が消えます"].map((text) =>
    Buffer.from(text, "utf16le")
  );
  for (const stdin of [shiftJis, ...utf16, Buffer.from(utf16[1]).swap16()]) {
    for (const line of ["match", "list --uses -", "verify lost-update --output -"]) {
      await assertMisuse(line, /must be UTF-8/, { stdin });
    }
  }
  assert.equal((await cli("match", { stdin: Buffer.from("caf\xe9\0 SC2155", "latin1") })).code, 0);
});

Deno.test("a file's name for TEXT gets the commands that read the file", async () => {
  for (const name of ["build.log", "logs/today"]) {
    const { stderr } = await cli(`match ${name}`);
    assert.ok(stderr.includes(`vivarium-mcp scan ${name}\n`));
    assert.ok(stderr.includes(`vivarium-mcp match < ${name}\n`));
  }
  assert.doesNotMatch((await cli("match cannot open build.c")).stderr, /scan/);
});

testEachProgram("the exit code outlives a reader that has left", async (program) => {
  for (const [output, exitCode] of [["no result", 1], ['{"ask_result": "None"}', 0]]) {
    await using wire = openWire(
      withArgs(program, "verify", "sympy-29413", "--output", "-", "--offline", "--json"),
    );
    wire.child.stdout.destroy();
    wire.child.stdin.end(output);
    assert.deepEqual(await wire.exit(), { code: exitCode, stderr: "" });
  }
});

for (const program of [SOURCE, BUNDLE, BINARY]) {
  const skip = program.skip || (!existsSync("/dev/full") && "it needs /dev/full");
  testUnless(skip, `${program.name}: a full disk exits 2, and says so`, async () => {
    for (const words of [["config"], ["--help"], ["list"], []]) {
      const line = `${shellCommand([program.command, ...program.args, ...words])} > /dev/full`;
      const stdin = JSON.stringify(request(1, "ping"));
      const { code, stderr } = await run({
        command: "sh",
        args: ["-c", line],
        env: OFFLINE,
        stdin,
      });
      assert.equal(code, 2, line);
      assert.match(stderr, /Cannot write to stdout: .*(ENOSPC|space)/);
    }
  });
}

testEachProgram("a flag beats its variable, and an empty variable is unset", async (program) => {
  const env = { VIVARIUM_TTL: "soon", VIVARIUM_TIMEOUT: "7", VIVARIUM_CATALOG_URL: "" };
  await assertMisuse("doctor", /VIVARIUM_TTL "soon"/, { env, program });
  assert.match(
    (await cli("doctor --ttl 9", { env, program })).stdout,
    /offline, TTL 9 s, timeout 7 s/,
  );
});

testEachProgram("--version gives the package's version", async (program) => {
  assert.equal((await cli("--version", { program })).stdout, `vivarium-mcp ${manifest.version}\n`);
});

Deno.test("help fits 80 columns, and has an example for each command", async () => {
  const overview = (await cli("--help")).stdout;
  assert.doesNotMatch(overview, /.{81}/);
  for (const name of ["list", "show", "verdict", "match", "verify", "config", "doctor"]) {
    const { code, stdout } = await cli(`${name} --help`);
    assert.ok(code === 0 && overview.includes(`\n  ${name} `));
    assert.match(stdout, new RegExp(`Example:\n.*vivarium-mcp ${name}`));
    assert.doesNotMatch(stdout, /.{81}/);
  }
});

// util-linux's script(1) gives a program a real terminal.
function atTerminal(line, env) {
  const command = shellCommand([
    SOURCE.command,
    ...SOURCE.args,
    ...line.split(" ").filter(Boolean),
  ]);
  return run({
    command: "script",
    args: ["-qec", command, "/dev/null"],
    env: { ...OFFLINE, ...env },
  });
}

testUnless(
  NEEDS_POSIX || await needs("script"),
  "at a terminal: no silent wait, and color",
  async () => {
    const waiting = await atTerminal("match");
    assert.equal(waiting.code, 2);
    assert.match(waiting.stdout, /^Give match a TEXT, or a pipe/);
    assert.match((await atTerminal("")).stdout, /Serving MCP on stdio.*--help/);
    assert.ok((await atTerminal("doctor", { NO_COLOR: "" })).stdout.includes("\x1b[32mok"));
    assert.ok(!(await atTerminal("doctor", { NO_COLOR: "1" })).stdout.includes("\x1b"));
  },
);

testUnless(BUNDLE.skip, "on an old Node, the program says which Node it needs", async () => {
  const old =
    "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.4'})";
  for (const [args, wanted] of [[["match", "x"], 2], [[], 2], [["hook"], 0]]) {
    const { code, stderr } = await run({
      ...BUNDLE,
      args: ["--import", old, ...BUNDLE.args, ...args, "--offline"],
    });
    assert.deepEqual([code, stderr], [
      wanted,
      "vivarium-mcp needs Node 20 or later, and this is Node 18.20.4\n",
    ]);
  }
});
