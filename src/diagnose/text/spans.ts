// Picks from lists of tokens, which are always in the order of the text.

export type TokenList = Int32Array | readonly number[];

/** Runs of tokens, in order and apart. */
export type Region = readonly { from: number; to: number }[];

/** The index of the first that is `token` or later. */
function indexFrom(tokens: Int32Array, token: number, low: number): number {
  let high = tokens.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle] ?? 0) >= token) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those that have one of the others at most so many tokens before or after. */
export function thoseNear(
  tokens: TokenList,
  others: Int32Array,
  before: number,
  after: number,
): number[] {
  const kept: number[] = [];
  let at = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? 0;
    at = indexFrom(others, token - before, at);
    if (at === others.length) break;
    if ((others[at] ?? 0) <= token + after) kept.push(token);
  }
  return kept;
}

/** Those that are in the region or within `margin` tokens of it, each once. */
export function thoseIn(tokens: Int32Array, region: Region, margin = 0): number[] {
  const kept: number[] = [];
  let [at, previous] = [0, -1];
  for (const { from, to } of region) {
    for (at = indexFrom(tokens, from - margin, at); at < tokens.length; at++) {
      const token = tokens[at] ?? 0;
      if (token >= to + margin) break;
      if (token !== previous) kept.push(previous = token);
    }
  }
  return kept;
}

/** The tokens from `span` before each of these up to it. */
export function regionBefore(tokens: TokenList, span: number): Region {
  const region: { from: number; to: number }[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? 0;
    extend(region, token - span, token + 1);
  }
  return region;
}

/** Adds a run that starts no earlier than the last one. */
export function extend(region: { from: number; to: number }[], from: number, to: number): void {
  const last = region[region.length - 1];
  if (last && from <= last.to) last.to = Math.max(last.to, to);
  else region.push({ from, to });
}
