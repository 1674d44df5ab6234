import { existsSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import { exec, say } from "../task.ts";
import { judge, median } from "./report.ts";
import { BUNDLE, type Program, Session } from "./session.ts";
import { serveCatalog } from "./site.ts";

const ROUNDS = 31;
const BASELINE_DIR = ".cache/baseline";
const EMPTY_NODE: Program = ["node", "-e", "process.stdin.on('data', () => console.log())"];

async function installBaseline(): Promise<Program> {
  const packages = [config.imports["@modelcontextprotocol/sdk"], config.imports.zod];
  const names = packages.map((specifier) => specifier.replace("npm:", ""));
  await exec("npm", ["install", "--no-audit", "--prefix", BASELINE_DIR, ...names]);
  await Deno.copyFile("scripts/bench/baseline.mjs", `${BASELINE_DIR}/baseline.mjs`);
  return ["node", `${BASELINE_DIR}/baseline.mjs`];
}

export async function benchStartup(): Promise<void> {
  await using site = serveCatalog(15);
  const entrant = (name: string, program: Program) => ({
    name,
    program,
    ms: new Array<number>(),
    mib: new Array<number>(),
  });
  const baseline = entrant("baseline", await installBaseline());
  const bundle = entrant("Node bundle", BUNDLE);
  const entrants = [entrant("empty Node", EMPTY_NODE), baseline, bundle];
  const binary = Deno.env.get("VIVARIUM_TEST_BINARY");
  if (binary && existsSync(binary)) entrants.push(entrant("binary", [binary]));
  else say("     binary: not measured, as VIVARIUM_TEST_BINARY names none");

  // In turns, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { program, ms, mib } of entrants) {
      const start = performance.now();
      await using session = new Session(program, site.url);
      await session.initialize();
      if (program !== EMPTY_NODE) await session.call("list_recipes");
      ms.push(performance.now() - start);
      mib.push(await session.residentMib());
    }
  }
  for (const { name, ms, mib } of entrants) {
    const range = `${Math.min(...ms).toFixed(0)} to ${Math.max(...ms).toFixed(0)}`;
    say(`     ${name}: ${median(ms).toFixed(0)} ms (${range}), ${median(mib).toFixed(1)} MiB`);
  }
  judge("spawn to first answer", median(bundle.ms), median(baseline.ms), "ms", 0.58);
  judge("resident memory", median(bundle.mib), median(baseline.mib), "MiB", 0.94);
}
