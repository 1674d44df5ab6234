/** A line that comes this often, apart from its numbers, is a log's chatter. */
const CHATTER_REPEATS = 12;

/**
 * Parts a text from its chatter, whose words would otherwise pass for signs of a report beside it.
 * The chatter is kept, each line once, since an error can repeat too.
 */
export function splitChatter(text: string): [report: string, chatter: string] {
  const lines = text.split("\n");
  const shapes = lines.map((line) => line.replace(/\d\w*/g, "").trim());
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);

  const chatter = new Map<string, string>();
  // Blank lines stand in, so that what was far apart stays so.
  const report = lines.map((line, index) => {
    const shape = shapes[index] ?? "";
    if ((counts.get(shape) ?? 0) < CHATTER_REPEATS) return line;
    chatter.set(shape, line);
    return "";
  });
  return [report.join("\n"), [...chatter.values()].join("\n")];
}
