// Deno 1.41 is the last that can compile with itself as the runtime, so it needs no download
// beyond its conda-forge package. It is old: use it to build and test, not to release.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { compileBinary } from "./binary.ts";
import { exec, say, task } from "./task.ts";

const VERSION = "1.41.0";

await task(async () => {
  const { values } = parseArgs({ options: { "catalog-url": { type: "string" } } });
  const prefix = resolve(`.cache/deno-${VERSION}`);
  const deno = resolve(prefix, Deno.build.os === "windows" ? "bin/deno.exe" : "bin/deno");
  if (!existsSync(deno)) {
    say(`Installing Deno ${VERSION} from conda-forge into .cache/`);
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge"];
    await exec("micromamba", [...args, `deno=${VERSION}`]).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
      throw new Error("Cannot find micromamba: install it, or use deno task compile");
    });
  }
  // Its cache is kept apart, since today's Deno has another format.
  const env = { DENORT_BIN: deno, DENO_DIR: resolve(prefix, "cache") };
  await compileBinary({ deno, env }, values["catalog-url"]);
});
