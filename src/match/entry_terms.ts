import type { Recipe } from "../catalog/schemas.ts";
import type { Terms } from "../catalog/terms.ts";
import { segmentsOf } from "./tokens.ts";
import { baseForm } from "./words.ts";

// Words that titles and symptoms use, and that say nothing about one bug.
const FILLER: ReadonlySet<string> = new Set(
  ("when while after before under over into only than then does can cannot its use used using " +
    "bug issue wrong case edge problem returns non one two").split(" "),
);

/**
 * Terms for a recipe without notes. Its project is the subject. The signs are the words of its
 * symptom and its one-word tags, and at half the weight, those of longer tags and of its title.
 */
export function termsFromEntry(recipe: Recipe): Terms {
  const { project, language = "", symptom = "", tags = [], title } = recipe;
  const weighted: [text: string, weight: number][] = [
    [symptom, 2],
    ...tags.map((tag): [string, number] => [tag, segmentsOf(tag).length === 1 ? 2 : 1]),
    // "owner/repo#123" only repeats the subject.
    [/^\S+#\d+$/.test(title) ? "" : title, 1],
  ];
  const subjectWords = new Set(segmentsOf(`${project} ${language}`));
  const weights = new Map<string, { word: string; weight: number }>();
  for (const [text, weight] of weighted) {
    for (const word of segmentsOf(text)) {
      if (subjectWords.has(word) || FILLER.has(word)) continue;
      const singular = baseForm(word);
      if (weight > (weights.get(singular)?.weight ?? 0)) weights.set(singular, { word, weight });
    }
  }
  const signs = [...weights.values()].map(({ word, weight }) => ({ weight, any: [word] }));
  return { subject: [project], signs };
}
