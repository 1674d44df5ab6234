import { oneLine } from "../../base/text.ts";
import { VERDICTS } from "../findings.ts";
import { withoutRunnerCommands } from "../page.ts";
import {
  adviceOf,
  type FileFinding,
  headlineOf,
  MAX_SHOWN_TESTS,
  moreTests,
  type ScanAnswer,
  testsOf,
  whereOf,
} from "./answer.ts";

export function markdown(answer: ScanAnswer): string {
  const { findings, failures, errors = [] } = answer;
  const tests = (failures?.unexplained ?? []).slice(0, MAX_SHOWN_TESTS).map((test) =>
    `- ${codeSpan(test.test)} at ${codeSpan(whereOf(test))}${
      test.message && `: ${codeSpan(test.message)}`
    }`
  );
  const blocks = [
    headlineOf(answer),
    ...findings.flatMap(blocksOf),
    ...failures && tests.length > 0 ? ["### Not known", tests.join("\n"), moreTests(failures)] : [],
    ...errors.map((error) => `**Not read:** ${codeSpan(error)}`),
  ];
  return withoutRunnerCommands(`${blocks.filter(Boolean).join("\n\n")}\n`);
}

function blocksOf(finding: FileFinding): (string | undefined)[] {
  const { confidence, slug, summary, excerpt, tests, upstream_url } = finding;
  return [
    `### ${VERDICTS[confidence]}: ${slug}`,
    `At ${codeSpan(whereOf(finding))}: ${prose(summary)}`,
    `    ${oneLine(excerpt)}`,
    tests && `**Tests:** ${codeSpan(testsOf(finding))}`,
    ...adviceOf(finding).map(([label, text]) => `**${label}:** ${prose(text)}`),
    upstream_url && `**Upstream:** <${oneLine(upstream_url).replace(/[<>]/g, encodeURIComponent)}>`,
  ];
}

function codeSpan(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, pad] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + pad + oneLine(text) + pad + fence;
}

/** Notes write code in backticks. That stays code, and nothing else is markup. */
function prose(text: string): string {
  return oneLine(text).replace(
    /(`[^`]+`)|[\\`*_[\]<>&|~$]/g,
    (mark, code) => code ?? `\\${mark}`,
  );
}
