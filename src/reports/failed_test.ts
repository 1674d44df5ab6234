// What is known of one failed test.
import { cutEnd, oneLine } from "../base/text.ts";
import type { Diagnoser } from "../diagnose/diagnoser.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { compareFindings, type Finding } from "../diagnose/finding.ts";
import type { Section } from "./section.ts";

const MAX_NAME_LENGTH = 300;
const MAX_MESSAGE_LENGTH = 200;
/** Past this many failures, a test's output is diagnosed once, and not with each failure. */
const MAX_JOINS = 10;
const GO_MARK = /^\s*(?:=== [A-Z]+|--- (?:FAIL|PASS|SKIP):) /;
/** What a runner says of every failure. */
const SAYS_NOTHING =
  /^(?:\W*|(?:test |assertion )?fail(?:ed|ure)\W*|running \d+ test.*|\(in test file .*|exited with error code \d+|unexpected exception|thread .* panicked at \S+|\S+:\d+:?)$/i;

export interface Failure {
  type: string;
  message: string;
  /** The type, the message and the body. */
  section: Section;
}

export interface TestCase {
  className: string;
  name: string;
  line: number;
  failures: Failure[];
  output: Section;
}

export interface FailedTest {
  /** With its class. */
  title: string;
  line: number;
  /** The best for each bug. */
  findings: Finding[];
  /** Of the first failure that has no likely finding. Unset if the test is known. */
  unexplained?: string;
  /** The class and the name, as Go nests them: "shop TestAdds/empty". */
  path: string;
  /** Whether this is a Go test that printed nothing but Go's own marks. */
  isBare: boolean;
}

export function titleOf({ className, name }: Pick<TestCase, "className" | "name">): string {
  // Jest gives one text as both.
  const hasClass = `${name} `.startsWith(className) && /\W/.test(name[className.length] ?? " ");
  const parts = hasClass ? [name] : [className, name];
  return oneLine(parts.join(" ")).trim();
}

export function beginDiagnosis(
  test: Pick<TestCase, "className" | "name">,
  diagnoser: Diagnoser,
): Diagnosis {
  const diagnosis = diagnoser.begin(test.name);
  diagnosis.write(`${titleOf(test)}\n`);
  return diagnosis;
}

/** `outputs` are the test's own, and that of a suite that has no other test. */
export function diagnoseTest(test: TestCase, outputs: Section[], diagnoser: Diagnoser): FailedTest {
  if (test.failures.length > MAX_JOINS) outputs.forEach((output) => output.letGo());
  const byFailure = test.failures.map(({ section }) => {
    const sections = [section, ...outputs];
    const diagnosis = beginDiagnosis(test, diagnoser);
    for (const { held } of sections) diagnosis.write(`${held}\n`);
    return [...diagnosis.end(), ...sections.flatMap(({ findings }) => findings)];
  });
  const unknown = test.failures
    .find((_, at) => !byFailure[at]?.some(({ confidence }) => confidence === "likely"));
  const sections = [...test.failures.map(({ section }) => section), ...outputs];
  // A copy, as a slice would keep its whole chunk of the report alive.
  return structuredClone({
    title: cutEnd(titleOf(test), MAX_NAME_LENGTH) || "(no name)",
    line: test.line,
    findings: bestOfEach(byFailure.flat()),
    unexplained: unknown && messageOf(unknown, outputs, test),
    path: `${test.className} ${test.name}`,
    isBare: /^(?:Test|Fuzz|Benchmark)/.test(test.name) && sections.every(hasOnlyGoMarks),
  });
}

export function bestOfEach(findings: readonly Finding[]): Finding[] {
  const best = new Map<string, Finding>();
  for (const finding of findings.toSorted(compareFindings)) {
    if (!best.has(finding.slug)) best.set(finding.slug, finding);
  }
  return [...best.values()];
}

function hasOnlyGoMarks({ held, isLetGo }: Section): boolean {
  // A test that started and has no result crashed, which is a failure of its own.
  const hasCrashed = held.includes("=== RUN") && !held.includes("--- FAIL");
  return !isLetGo && !hasCrashed &&
    held.split("\n").every((line) => ["", "Failed"].includes(line.trim()) || GO_MARK.test(line));
}

/** The first line that tells something. */
function messageOf(
  { type, message, section }: Failure,
  outputs: Section[],
  { name }: TestCase,
): string {
  const body = section.head.slice(headingOf(type, message).length);
  const lines = [message, body, ...outputs.map(({ head }) => head)]
    .flatMap((text) => text.split("\n", 100)).map((line) => oneLine(line).trim());
  const [lastName = ""] = name.split(" › ").slice(-1);
  const repeatsName = (line: string): boolean =>
    line.endsWith(`::${name}`) || (/:\d+:\d+ /.test(line) && line.includes(lastName));
  const telling = lines.find((line) =>
    !SAYS_NOTHING.test(line) && !GO_MARK.test(line) && !repeatsName(line)
  );
  return cutEnd(telling ?? lines.find(Boolean) ?? oneLine(type), MAX_MESSAGE_LENGTH - "…".length);
}

/** As most languages print an exception, so that a message copied from a log fits. */
export function headingOf(type: string, message: string): string {
  return `${[message.startsWith(type) ? "" : type, message].filter(Boolean).join(": ")}\n`;
}
