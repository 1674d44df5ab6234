import { join } from "node:path";
import { exec, withTempDir } from "../task.ts";
import { writeNotes } from "./notes.ts";
import { judge, mediansInTurns } from "./report.ts";

const ROUNDS = 41;
const NOTES = 100;
const OUTPUT_LINES = 250;

export function benchHook(): Promise<void> {
  return withTempDir(async (cwd) => {
    const notes = Array.from(
      { length: NOTES },
      (_, n) => ({ messages: [`service E${n} went away`] }),
    );
    writeNotes(join(cwd, ".vivarium", "known"), notes);
    const lines = Array.from(
      { length: OUTPUT_LINES },
      (_, n) => `Compiling module ${n} of the shop, please wait`,
    );
    const input = JSON.stringify({
      cwd,
      tool_name: "Bash",
      error: [...lines, "service E7 went away"].join("\n"),
    });
    const payload = join(cwd, "payload.json");
    Deno.writeTextFileSync(payload, input);
    // Nothing else is passed on: NODE_EXTRA_CA_CERTS, for one, slows every start of Node.
    const node = (...args: string[]): Promise<string> =>
      exec("sh", ["-c", 'exec env -i PATH="$PATH" node "$@" < "$0"', payload, ...args]);
    const [hook, empty] = await mediansInTurns(ROUNDS, async () => {
      const reply = await node("dist/index.js", "hook");
      if (!reply.includes("n-7")) throw new Error("The hook did not find the last line");
    }, () => node("-e", "0"));
    judge("hook with 100 notes / empty Node", hook, empty, "ms", 3);
  });
}
