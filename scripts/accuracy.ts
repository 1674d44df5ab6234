// Measures the diagnosis on each set of labelled reports in tests/data.
import * as z from "zod";
import { parseCatalog } from "../src/catalog/parse.ts";
import { bundledSnapshot } from "../src/catalog/snapshot.ts";
import { loadTerms, type TermsBySlug } from "../src/catalog/terms.ts";
import { Diagnoser } from "../src/match/diagnose.ts";
import { say, task } from "./task.ts";

const FOLDER = "tests/data";
const reportSchema = z.object({ id: z.string(), expect: z.string().nullable(), text: z.string() });
type Report = z.infer<typeof reportSchema>;

function measure(reports: Report[], terms: TermsBySlug): { summary: string; misses: string[] } {
  const diagnoser = new Diagnoser(parseCatalog(bundledSnapshot.catalog).recipes, terms);
  const results = reports.map((report) => ({
    ...report,
    got: diagnoser.diagnose(report.text)?.recipe.slug ?? null,
  }));
  const known = results.filter(({ expect }) => expect);
  const right = known.filter(({ expect, got }) => got === expect);
  const misses = results.filter(({ expect, got }) => got !== expect);
  const wrong = misses.filter(({ got }) => got);
  return {
    summary: `${right.length}/${known.length} diagnosed, ${wrong.length}/${results.length} false`,
    misses: misses.map(({ id, got }) => `${id}: ${got ?? "no diagnosis"}`),
  };
}

await task(async () => {
  const sets = [...Deno.readDirSync(FOLDER)].filter(({ name }) => name.startsWith("reports"));
  for (const name of sets.map(({ name }) => name).sort()) {
    const lines = Deno.readTextFileSync(`${FOLDER}/${name}`).trim().split("\n");
    const reports = lines.map((line) => reportSchema.parse(JSON.parse(line)));
    const { summary, misses } = measure(reports, await loadTerms());
    say(`${name}: ${summary}; without terms ${measure(reports, new Map()).summary}`);
    for (const miss of misses) say(`  ${miss}`);
  }
});
