import { existsSync } from "node:fs";
import { say } from "../task.ts";
import { judge, medianOf } from "./report.ts";
import { BUNDLE, Session } from "./session.ts";
import { serveCatalog } from "./site.ts";

const LOG_LENGTH = 8 << 20;
const ROUNDS = 9;
const ERROR = "xargs: unmatched single quote";
const LOGS = ["/var/log/dpkg.log", "/var/log/apt/term.log"];

/** Real logs that Debian keeps. BENCH_LOG names another. */
export function realLogs(): string[] {
  const named = Deno.env.get("BENCH_LOG");
  const paths = named ? [named] : LOGS.filter((path) => existsSync(path));
  if (paths.length === 0) say("     not measured: set BENCH_LOG to a log file");
  return paths;
}

export async function benchLongLog(): Promise<void> {
  await using site = serveCatalog(15);
  await using session = new Session(BUNDLE, site.url);
  for (const path of realLogs()) {
    const log = await Deno.readTextFile(path);
    const half = log.repeat(Math.ceil(LOG_LENGTH / 2 / log.length)).slice(0, LOG_LENGTH / 2);
    const text = `${half}\n${ERROR}\n${half}`;
    const call = (args: object) => async (): Promise<void> => {
      const reply = await session.ask("tools/call", { name: "match_error", arguments: args });
      // The error in the middle shows that all was read, and the refusal that nothing was.
      if (!reply.includes("refused" in args ? "isError" : ERROR)) {
        throw new Error(reply.slice(0, 300));
      }
    };
    const refused = await medianOf(ROUNDS, call({ text, refused: true }));
    judge(
      `8 MiB of ${path} / a refused call`,
      await medianOf(ROUNDS, call({ text })),
      refused,
      "ms",
      6.4,
    );
  }
}
