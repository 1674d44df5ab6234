// Workflow commands of GitHub Actions, each of which becomes an annotation.
import { append } from "../../base/collections.ts";
import { harmless, oneLine } from "../../base/text.ts";
import { fieldsOf, VERDICTS } from "../findings.ts";
import { STDIN } from "../input.ts";
import { type FileFinding, headlineOf, type ScanAnswer, whereOf } from "./answer.ts";

/** GitHub shows this many annotations of one level for a step, and drops the rest in silence. */
const MAX_OF_A_LEVEL = 10;

interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  place?: { file: string; line: number };
  lines: string[];
}

export function github(answer: ScanAnswer): string {
  const { findings, failures } = answer;
  const counts: Annotation[] = failures
    ? [{ level: "notice", title: "Failed tests", lines: [headlineOf(answer) ?? ""] }]
    : [];
  // A level of their own, so that ten known bugs cannot hide an unexplained test.
  const unexplained = (failures?.unexplained ?? []).map((test): Annotation => ({
    level: "warning",
    title: "Not known",
    place: test,
    lines: [test.test, `${whereOf(test)}: ${test.message}`],
  }));
  const annotations = [...counts, ...findings.map(annotationOf), ...unexplained];
  const byLevel = new Map<string, Annotation[]>();
  for (const annotation of annotations) append(byLevel, annotation.level, annotation);
  for (const ofLevel of byLevel.values()) {
    const more = ofLevel.length - MAX_OF_A_LEVEL;
    if (more <= 0) continue;
    ofLevel[MAX_OF_A_LEVEL - 1]?.lines.push(`And ${more} more, which only the step's log shows.`);
  }
  return annotations.map(commandOf).join("");
}

function annotationOf(finding: FileFinding): Annotation {
  const { slug, confidence, summary, excerpt } = finding;
  return {
    level: confidence === "likely" ? "error" : "notice",
    title: `${VERDICTS[confidence]}: ${slug}`,
    place: finding,
    lines: [
      summary,
      `${whereOf(finding)}: ${excerpt}`,
      ...fieldsOf(finding).map((field) => field.join(": ")),
    ],
  };
}

function commandOf({ level, title, place, lines }: Annotation): string {
  const property = (text: string): string => text.replace(/[%:,]/g, encodeURIComponent);
  const spot = place && place.file !== STDIN
    ? `file=${property(oneLine(place.file))},line=${place.line},`
    : "";
  const message = harmless(lines.join("\n")).replace(/[%\n]/g, encodeURIComponent);
  return `::${level} ${spot}title=${property(title)}::${message}\n`;
}
