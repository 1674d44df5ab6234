import { exec } from "../task.ts";

/** Loaded before the program, since only a process itself can tell its peak on every system. */
const REPORT_PEAK = "data:text/javascript," +
  "process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))";
/** A process inherits the peak of its parent, so a small shell stands between the two. */
const THROUGH_SHELL = ["-c", '"$@"; exit', "sh"];

/** Runs a command of the bundle offline. Throws unless the command prints `expected`. */
export async function measure(
  args: string[],
  expected: string,
): Promise<{ ms: number; peakMib: number }> {
  const start = performance.now();
  const node = ["node", "--import", REPORT_PEAK, "dist/index.js"];
  const printed = await exec("sh", [...THROUGH_SHELL, ...node, ...args, "--offline"]);
  if (!printed.includes(expected)) throw new Error(`${args[0]} did not print ${expected}`);
  return { ms: performance.now() - start, peakMib: Number(/peak (\d+)/.exec(printed)?.[1]) / 1024 };
}
