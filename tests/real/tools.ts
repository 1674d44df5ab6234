// @ts-nocheck: tests have no type annotations.
// Runs small programs on what `deno task test:real` has installed.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run, tempDir } from "../support/programs.ts";

const HOME = join(ROOT, ".cache/real");
const PATH = `${HOME}/tools/bin:${HOME}/php/bin:${Deno.env.get("PATH")}`;
const CARGO_CONFIG = `[source.crates-io]
replace-with = "debian"
[source.debian]
directory = ${JSON.stringify(`${HOME}/crates/usr/share/cargo/registry`)}
`;

/** What the program prints, with stderr mixed in. */
export async function outputOf({ files, command }, env = {}) {
  using temp = tempDir();
  for (const [name, text] of Object.entries({ ...files, ".cargo/config.toml": CARGO_CONFIG })) {
    mkdirSync(dirname(join(temp.path, name)), { recursive: true });
    writeFileSync(join(temp.path, name), `${text}\n`);
  }
  const { stdout } = await run({
    command: "bash",
    args: ["-c", `{ ${command}; } 2>&1`],
    cwd: temp.path,
    env: {
      PATH,
      RELEASES: HOME,
      LC_ALL: "C.UTF-8",
      NO_COLOR: "1",
      CARGO_HOME: join(temp.path, ".cargo"),
      ...env,
    },
  });
  return stdout.trim();
}

/** A server of its own, on a socket in a temporary folder. `env` leads psql to it. */
export async function startPostgres() {
  const temp = tempDir();
  const env = {
    PATH,
    PGHOST: temp.path,
    PGDATA: join(temp.path, "data"),
    PGUSER: "tests",
    PGDATABASE: "postgres",
  };
  // PostgreSQL refuses to run as root, so there it is given another user ID to see.
  const asUser = Deno.uid() === 0 ? ["unshare", "--map-user=1000", "--map-group=1000"] : [];
  const control = async (...words) => {
    const { code, stderr } = await run({ command: "env", args: [...asUser, ...words], env });
    assert.equal(code, 0, stderr);
  };
  await control("initdb", "--no-sync", "--auth=trust", "--username=tests");
  const options = `-c listen_addresses= -k ${temp.path}`;
  await control("pg_ctl", "start", "--wait", "--log", join(temp.path, "log"), "-o", options);
  return {
    env,
    async [Symbol.asyncDispose]() {
      await control("pg_ctl", "stop", "--mode=immediate");
      temp[Symbol.dispose]();
    },
  };
}
