import * as z from "zod";
import type { Notes } from "../catalog/notes.ts";
import { provenanceSchema, type Recipe } from "../catalog/schemas.ts";
import type { Diagnosis } from "../match/diagnose.ts";
import { matchedSchema } from "../match/score.ts";
import { booleanArgument, limitArgument } from "./arguments.ts";
import { openObject, withoutRoundtrip } from "./recipes.ts";
import { defineTool } from "./tool.ts";

const diagnosisSchema = z.object({
  found: z.boolean(),
  slug: z.string().optional(),
  summary: z.string().optional(),
  workaround: z.string().optional(),
  evidence: z.array(z.string()).optional(),
  note: z.string().optional(),
});

export const matchError = defineTool({
  name: "match_error",
  title: "Match an error",
  description: "Start here when something fails: learn whether an error, log or description is " +
    "a known bug, and how to work around it. Rely on diagnosis. matches is the site's ranking " +
    "by shared words, and often lists unrelated recipes.",
  action: "match an error",
  input: z.strictObject({
    text: z.string().trim().min(1)
      .describe("the error, log or description, not blank; best with the code that caused it"),
    limit: limitArgument(50).optional().describe("the most matches to give, 1 to 50 (default 10)"),
    fuzzy: booleanArgument.optional()
      .describe("true to let matches count synonyms and typos, or false (the default)"),
  }),
  output: z.object({
    ok: z.boolean(),
    diagnosis: diagnosisSchema,
    query_token_count: z.number(),
    total_recipes: z.number(),
    matches: z.array(
      z.object({
        recipe: openObject<Recipe>(),
        score: z.number(),
        matched: z.array(matchedSchema),
      }),
    ),
    catalog: provenanceSchema,
  }),

  async run({ text, limit = 10, fuzzy = false }, context) {
    const { value: catalog, provenance } = await context.site.catalog();
    const { tokenCount, matches } = context.scorer(catalog).score(text, limit, fuzzy);
    const diagnoser = await context.diagnoser(catalog);
    return {
      ok: true,
      diagnosis: explain(diagnoser.diagnose(text), context.notes),
      query_token_count: tokenCount,
      total_recipes: catalog.recipes.length,
      matches: matches.map((match) => ({ ...match, recipe: withoutRoundtrip(match.recipe) })),
      catalog: provenance,
    };
  },
});

function explain(diagnosis: Diagnosis | undefined, notes: Notes): z.infer<typeof diagnosisSchema> {
  if (!diagnosis) {
    return {
      found: false,
      note: "No known bug fits this text. Any matches only share words with it.",
    };
  }
  const { recipe: { slug }, evidence } = diagnosis;
  const note = notes.get(slug);
  return { found: true, slug, summary: note?.summary, workaround: note?.workaround, evidence };
}
