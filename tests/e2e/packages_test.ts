// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { connectTo } from "../support/client.ts";
import { RUBY_ERROR } from "../support/data.ts";
import {
  copyProject,
  denoTask,
  needs,
  NEEDS_NODE,
  NEEDS_POSIX,
  NODE,
  run,
  tempDir,
  testUnless,
} from "../support/programs.ts";
import { startSite } from "../support/site.ts";

const NEEDS_NPM = NEEDS_NODE || NEEDS_POSIX || await needs("npm");

async function succeeded(running) {
  const { code, stdout, stderr } = await running;
  assert.equal(code, 0, stderr);
  return stdout.trim();
}

const shell = (cwd, command, ...args) => succeeded(run({ command, args, cwd }));

function assertNotices(path) {
  assert.match(readFileSync(path, "utf8"), /== @modelcontextprotocol\/sdk .*== zod .*MIT License/s);
}

async function assertDiagnoses(launch) {
  await using site = startSite();
  const env = { PATH: "", VIVARIUM_CATALOG_URL: site.catalogUrl, VIVARIUM_TIMEOUT: "60" };
  await using server = await connectTo({ ...launch, env, cwd: "/" });
  const { diagnosis, catalog } = await server.call("match_error", { text: RUBY_ERROR });
  assert.deepEqual([diagnosis.slug, catalog.source], ["ruby-21709", "network"]);
}

async function assertInstalls(parent, spec) {
  const home = join(parent, "a new user's folder");
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  await shell(home, "npm", "install", "--no-audit", "--no-fund", spec);
  const installed = readdirSync(join(home, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["vivarium-mcp"]);
  assertNotices(join(home, "node_modules/vivarium-mcp/dist/THIRD_PARTY_NOTICES.txt"));

  const symlink = join(home, "node_modules/.bin/vivarium-mcp");
  assert.equal(await shell(home, symlink, "--version"), `vivarium-mcp ${manifest.version}`);
  await assertDiagnoses(JSON.parse(await shell(home, symlink, "config")).mcpServers.vivarium);
}

testUnless(NEEDS_NPM, "the npm tarball installs alone, and diagnoses", async () => {
  using temp = tempDir();
  const project = copyProject(join(temp.path, "project"));
  const tarball = (await shell(project, "npm", "pack", "--silent")).split("\n").at(-1);
  await assertInstalls(temp.path, join(project, tarball));
});

testUnless(NEEDS_NPM || await needs("git"), "a git URL installs alone, and diagnoses", async () => {
  using temp = tempDir();
  const project = copyProject(join(temp.path, "project"));
  const config = ["user.name=tests", "user.email=tests@example.test", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--message=Test"]]) {
    await shell(project, "git", ...config.flatMap((setting) => ["-c", setting]), ...args);
  }
  await assertInstalls(temp.path, `git+${pathToFileURL(project)}`);
});

testUnless(
  NEEDS_NODE,
  "the unpacked .mcpb starts as its manifest says, and diagnoses",
  async () => {
    using temp = tempDir();
    const project = copyProject(join(temp.path, "project"));
    const unpacked = join(temp.path, "Claude Extensions");
    await succeeded(denoTask(project, "mcpb"));
    const unpack = ["unpack", "dist/vivarium-mcp.mcpb", unpacked];
    await shell(project, Deno.execPath(), "run", "-A", "@anthropic-ai/mcpb", ...unpack);

    const packed = JSON.parse(readFileSync(join(unpacked, "manifest.json"), "utf8"));
    const { version, server } = packed;
    assert.deepEqual([version, server.type, server.mcp_config.command], [
      manifest.version,
      "node",
      "node",
    ]);
    assertNotices(join(unpacked, "THIRD_PARTY_NOTICES.txt"));
    const launchWith = (userConfig) =>
      getMcpConfigForManifest({
        manifest: packed,
        extensionPath: unpacked,
        systemDirs: {},
        userConfig,
        pathSeparator: "/",
      });
    const { args, env } = await launchWith({});
    assert.deepEqual(env, { VIVARIUM_NOTES: "" });
    assert.deepEqual((await launchWith({ notes: temp.path })).env, { VIVARIUM_NOTES: temp.path });
    await assertDiagnoses({ command: NODE, args });
  },
);
