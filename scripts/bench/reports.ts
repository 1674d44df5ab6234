import { join } from "node:path";
import { withTempDir } from "../task.ts";
import { measure } from "./measure.ts";
import { writeNotes } from "./notes.ts";
import { judge, judgeFigure } from "./report.ts";

const TESTS = 100_000;
const ONE_FAILURE_IN = 100;
const NOTES = 100;
const OUTPUT_LINES = 28;

interface Layout {
  open: string;
  close: string;
  /** `failure` is empty for a test that passed. */
  test(name: string, failure: string, output: string): string;
}

const inFailure = (text: string): string => text && `<failure><message>${text}</message></failure>`;
const LAYOUTS: Record<string, Layout> = {
  JUnit: {
    open: '<testsuite name="shop">',
    close: "</testsuite>",
    test: (name, failure, output) =>
      `<testcase classname="Shop" name="${name}">${
        failure && `<failure>${failure}</failure>`
      }<system-out>${output}</system-out></testcase>`,
  },
  TRX: {
    open: '<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>',
    close: "</Results></TestRun>",
    test: (name, failure, output) =>
      `<UnitTestResult testName="${name}" outcome="${
        failure ? "Failed" : "Passed"
      }"><Output><StdOut>${output}</StdOut><ErrorInfo><Message>${failure}</Message></ErrorInfo></Output></UnitTestResult>`,
  },
  NUnit: {
    open: "<test-run>",
    close: "</test-run>",
    test: (name, failure, output) =>
      `<test-case name="${name}" result="${failure ? "Failed" : "Passed"}">${
        inFailure(failure)
      }<output>${output}</output></test-case>`,
  },
  "xUnit.net": {
    open: "<assemblies>",
    close: "</assemblies>",
    test: (name, failure, output) =>
      `<test name="${name}" result="${failure ? "Fail" : "Pass"}">${
        inFailure(failure)
      }<output>${output}</output></test>`,
  },
};

/** Each test has 2 KB of output, so that the whole report has 200 MB. */
function writeReport(path: string, layout: Layout, tests: number): void {
  using file = Deno.createSync(path);
  const write = (text: string): number => file.writeSync(new TextEncoder().encode(`${text}\n`));
  write(layout.open);
  for (let test = 0; test < tests; test++) {
    const output = Array.from(
      { length: OUTPUT_LINES },
      (_, line) => `INFO [worker-${line}] order ${test} &amp; its &quot;basket&quot; were saved\n`,
    ).join("");
    const failure = test % ONE_FAILURE_IN === 0 ? `service E${test % 7} went away` : "";
    write(layout.test(`saves order ${test}`, failure, output));
  }
  write(layout.close);
}

export function benchReports(): Promise<void> {
  return withTempDir(async (folder) => {
    const [report, known] = [join(folder, "report.xml"), join(folder, "known")];
    writeNotes(
      known,
      Array.from({ length: NOTES }, (_, n) => ({ messages: [`service E${n} went away`] })),
    );
    for (const [name, layout] of Object.entries(LAYOUTS)) {
      const scan = (tests: number): ReturnType<typeof measure> => {
        writeReport(report, layout, tests);
        return measure(
          ["scan", report, "--notes", known, "--json"],
          `"known":${tests / ONE_FAILURE_IN},`,
        );
      };
      const [tenth, whole] = [await scan(TESTS / 10), await scan(TESTS)];
      const size = `${(Deno.statSync(report).size / 1e6).toFixed(0)} MB`;
      judge(`${name}, ${size} / a tenth of that`, whole.ms, tenth.ms, "ms", 7.6);
      judgeFigure("its peak memory", whole.peakMib, "MiB", 162);
    }
  });
}
