// Splits a command line into its programs. This is no shell: what is unusual is "not understood".

/** In one pass, since a comment may have an apostrophe and a string a #. */
const TOKEN = new RegExp(
  [
    /(?<skipped>[^\S\n]+|\\\r?\n|#.*|\d?>&[\d-]|(?:\d|&)?>>? *[^\s;&|()<>`]+|<(?![<(]))/,
    /(?<operator>&&|\|\||\|&?|[;&\n()]|[$<]\()/,
    /(?<word>(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\.|\$(?!\()|[^\s'"\\;&|()<>`$])+)/,
    /[^]/,
  ].map(({ source }) => source).join("|"),
  "g",
);
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^\w.])/g;
const KEYWORD_OR_ASSIGNMENT = /^(?:if|then|elif|else|fi|while|until|do|done|time|[{}!]|\w+=.*)$/s;
/** A longer command is a script, or carries a file. */
const MAX_LENGTH = 20_000;

export interface Program {
  /** Without a folder of the system. */
  name: string;
  /** Without their quotes. */
  args: string[];
}

export interface CommandLine {
  pipelines: Program[][];
  isUnderstood: boolean;
}

export function parseCommand(command: string): CommandLine {
  const pipelines: string[][][] = [[[]]];
  let isUnderstood = command.length <= MAX_LENGTH;
  for (
    const { groups: { skipped, operator, word } = {} } of command.slice(-MAX_LENGTH).matchAll(TOKEN)
  ) {
    if (operator === "|" || operator === "|&") pipelines.at(-1)?.push([]);
    else if (operator) pipelines.push([[]]);
    else if (word) {
      // Double quotes may hide a command.
      if (/\$\(|`/.test(word.replace(QUOTED, "$2"))) isUnderstood = false;
      pipelines.at(-1)?.at(-1)?.push(word.replace(QUOTED, "$1$2$3"));
    } else if (!skipped) isUnderstood = false;
  }
  return {
    pipelines: pipelines.map((all) => all.flatMap(programOf)).filter(({ length }) => length > 0),
    isUnderstood,
  };
}

export function programOf(words: readonly string[]): Program[] {
  const at = words.findIndex((word) => !KEYWORD_OR_ASSIGNMENT.test(word));
  const [path = "", ...args] = words.slice(at);
  // "./cat" is a project's own script.
  return at < 0 ? [] : [{ name: path.replace(/^(?:\/usr)?(?:\/local)?\/bin\//, ""), args }];
}
