import { oneLine } from "../../base/text.ts";
import { fieldsOf, VERDICTS } from "../findings.ts";
import { withoutRunnerCommands } from "../page.ts";
import {
  type FileFinding,
  headlineOf,
  MAX_SHOWN_TESTS,
  moreTests,
  type ScanAnswer,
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

function blocksOf(finding: FileFinding): string[] {
  const { confidence, slug, summary, excerpt } = finding;
  return [
    `### ${VERDICTS[confidence]}: ${slug}`,
    `At ${codeSpan(whereOf(finding))}: ${prose(summary)}`,
    `    ${oneLine(excerpt)}`,
    ...fieldsOf(finding).map(([label, text]) => `**${label}:** ${markedUp(label, text)}`),
  ];
}

function markedUp(label: string, text: string): string {
  if (label === "Upstream") return `<${oneLine(text).replace(/[<>]/g, encodeURIComponent)}>`;
  return label === "Tests" ? codeSpan(text) : prose(text);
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
