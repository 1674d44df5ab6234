/** How to check a fix: what both paths of verify_branch_fix have to say. */
export interface Plan {
  compare_url: string;
  instructions: string;
  notes: string[];
}

export function numbered(steps: readonly string[]): string {
  return steps.map((step, index) => `${index + 1}. ${step}`).join("\n");
}

/** A Markdown autolink. Serializing the URL escapes whatever could end it early. */
export function link(url: string | URL): string {
  return `<${new URL(url).href.replaceAll("`", "%60")}>`;
}
