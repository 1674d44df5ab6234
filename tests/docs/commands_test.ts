// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { shellCommand } from "../../src/base/text.ts";
import { folderWith, PORT, PORT_LINE } from "../support/folder.ts";
import { NEEDS_POSIX, ROOT, run, SOURCE, testUnless } from "../support/programs.ts";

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

testUnless(
  NEEDS_POSIX,
  "the manual's workflow explains a failed build, which stays failed",
  async () => {
    const { steps } = parse(blocksOf("docs/ci.md", "yaml")[0]).jobs.test;
    using repository = repositoryWith({ ".vivarium/known/port.json": PORT });
    const runStep = (name) => {
      const step = steps.find((step) => step.name === name);
      return repository.shell(step.run, step.shell === "bash" ? undefined : ["-e"]);
    };
    const failWith = async (line) => {
      repository.install("npm", `echo '${line}' >&2; exit 3`);
      assert.equal((await runStep("Build")).code, 3);
      return runStep("Explain the failure");
    };
    assert.equal((await runStep("Check the notes")).code, 0);

    const known = await failWith(PORT_LINE);
    assert.deepEqual([known.code, /^::error .*Known bug%3A port::/.test(known.stdout)], [0, true]);
    assert.match(readFileSync(join(repository.path, "summary.md"), "utf8"), /### Known bug: port/);
    const unknown = await failWith("something new");
    assert.deepEqual([unknown.code, unknown.stdout], [0, ""]);
    repository.write(".vivarium/known/half.json", "{");
    assert.notEqual((await failWith("something new")).code, 0);
  },
);

testUnless(NEEDS_POSIX, "the commands for a team's first note work as written", async () => {
  using repository = repositoryWith({});
  const { code, stdout } = await repository.shell(blocksOf("docs/notes.md", "sh").join(""));
  assert.equal(code, 0);
  assert.match(
    stdout,
    /0 faults, 0 warnings.*Known bug: collector-port.*"--notes".*with 1\s+note/s,
  );
});

testUnless(NEEDS_POSIX, "the README's note gives the match that it shows", async () => {
  const [note] = blocksOf("README.md", "json");
  const [command, ...shown] = blocksOf("README.md", "console")[0].split("\n");
  using repository = repositoryWith({ ".vivarium/known/collector-port.json": note });
  const { stdout } = await repository.shell(command.slice(2));
  assert.equal(stdout.replace(repository.path, "/srv/shop"), shown.join("\n"));
});
