import { join } from "node:path";
import { withTempDir } from "../task.ts";
import { measure } from "./measure.ts";
import { writeNotes } from "./notes.ts";
import { judge, judgeFigure } from "./report.ts";

const TESTS = 100_000;
const ONE_FAILURE_IN = 100;
const NOTES = 100;
const OUTPUT_LINES = 28;

/** Each test has 2 KB of output, so that the whole report has 200 MB. */
function writeReport(path: string, tests: number): void {
  using file = Deno.createSync(path);
  const write = (text: string): number => file.writeSync(new TextEncoder().encode(text));
  write('<?xml version="1.0"?>\n<testsuite name="shop">\n');
  for (let test = 0; test < tests; test++) {
    const output = Array.from(
      { length: OUTPUT_LINES },
      (_, line) => `INFO [worker-${line}] order ${test} &amp; its &quot;basket&quot; were saved\n`,
    ).join("");
    const failure = test % ONE_FAILURE_IN === 0
      ? `<failure>service E${test % 7} went away</failure>`
      : "";
    write(
      `<testcase classname="Shop" name="saves order ${test}">${failure}<system-out>${output}</system-out></testcase>\n`,
    );
  }
  write("</testsuite>\n");
}

export function benchJunit(): Promise<void> {
  return withTempDir(async (folder) => {
    const [report, known] = [join(folder, "report.xml"), join(folder, "known")];
    writeNotes(
      known,
      Array.from({ length: NOTES }, (_, n) => ({ messages: [`service E${n} went away`] })),
    );
    const scan = (tests: number): ReturnType<typeof measure> => {
      writeReport(report, tests);
      return measure(
        ["scan", report, "--notes", known, "--json"],
        `"known":${tests / ONE_FAILURE_IN},`,
      );
    };
    const [tenth, whole] = [await scan(TESTS / 10), await scan(TESTS)];
    const size = `${(Deno.statSync(report).size / 1e6).toFixed(0)} MB`;
    judge(`a report of ${size} / a tenth of it`, whole.ms, tenth.ms, "ms", 12);
    judgeFigure("its peak memory", whole.peakMib, "MiB", 250);
  });
}
