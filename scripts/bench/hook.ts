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
    const cases = [
      {
        name: "a command that shows text",
        command: "cat a.md",
        last: "service E7 went away",
        slug: "",
        usual: 2.5,
      },
      { name: "nothing known", command: "make", last: "", slug: "", usual: 3.1 },
      { name: "a finding", command: "make", last: "service E7 went away", slug: "n-7", usual: 4.5 },
    ];
    const payload = join(cwd, "payload.json");
    // Nothing else is passed on: NODE_EXTRA_CA_CERTS, for one, slows every start of Node.
    const node = (...args: string[]): Promise<string> =>
      exec("sh", ["-c", 'exec env -i PATH="$PATH" node "$@" < "$0"', payload, ...args]);
    for (const { name, command, last, slug, usual } of cases) {
      const error = [...lines, last].join("\n");
      Deno.writeTextFileSync(
        payload,
        JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command }, error }),
      );
      const [hook, empty] = await mediansInTurns(ROUNDS, async () => {
        const reply = await node("dist/index.js", "hook");
        if (slug ? !reply.includes(slug) : reply) {
          throw new Error(`The hook answered wrongly on ${name}`);
        }
      }, () => node("-e", "0"));
      judge(`hook with 100 notes, ${name} / empty Node`, hook, empty, "ms", usual);
    }
  });
}
