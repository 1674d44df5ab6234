import { existsSync } from "node:fs";
import { exec } from "../task.ts";
import { judge, median } from "./report.ts";
import { BUNDLE, type Program, Session } from "./session.ts";
import { serveCatalog, traceback } from "./site.ts";

const ROUNDS = 61;
/** The release that the target is set against. */
const REFERENCE = "4ac2fb9";

async function buildReference(): Promise<Program> {
  const folder = `.cache/${REFERENCE}`;
  if (!existsSync(`${folder}/dist/index.js`)) {
    await Deno.mkdir(folder, { recursive: true });
    await exec("git", ["archive", "--output", `${folder}.tar`, REFERENCE]);
    await exec("tar", ["-xf", `${folder}.tar`, "-C", folder]);
    await exec(Deno.execPath(), ["task", "build"], { cwd: folder });
  }
  return ["node", `${folder}/dist/index.js`];
}

/** An agent's first call is match_error. */
export async function benchFirstMatch(): Promise<void> {
  await using site = serveCatalog(15);
  const text = traceback();
  const firstAnswer = async (program: Program): Promise<number> => {
    const start = performance.now();
    await using session = new Session(program, site.url);
    await session.initialize();
    await session.call("match_error", { text });
    return performance.now() - start;
  };
  const reference = await buildReference();
  const [before, now]: [number[], number[]] = [[], []];
  // In turns, so that a busy moment of the machine falls on both alike.
  while (now.length < ROUNDS) {
    before.push(await firstAnswer(reference));
    now.push(await firstAnswer(BUNDLE));
  }
  judge(`spawn to first match / ${REFERENCE}`, median(now), median(before), "ms", 0.95);
}
