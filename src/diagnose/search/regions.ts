// Picks from lists of tokens, which are always in the order of the text.

/** Runs of tokens, in order and apart. */
export type Region = readonly { from: number; to: number }[];

export const EVERYWHERE: Region = [{ from: 0, to: 2 ** 30 }];

/** The tokens that are in the region or within `margin` tokens of the region. */
export function tokensIn(tokens: readonly number[], region: Region, margin = 0): number[] {
  const kept: number[] = [];
  let at = 0;
  for (const { from, to } of region) {
    at = indexFrom(tokens, from - margin, at);
    for (; at < tokens.length && (tokens[at] ?? 0) < to + margin; at++) kept.push(tokens[at] ?? 0);
  }
  return kept;
}

/** The tokens that have one of the others at most so many tokens before or after. */
export function tokensNear(
  tokens: readonly number[],
  others: readonly number[],
  before: number,
  after: number,
): number[] {
  let at = 0;
  return tokens.filter((token) => {
    at = indexFrom(others, token - before, at);
    return at < others.length && (others[at] ?? 0) <= token + after;
  });
}

/** The index of the first token that is `least` or later, from the index `low` on. */
function indexFrom(tokens: readonly number[], least: number, low: number): number {
  for (let high = tokens.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((tokens[middle] ?? 0) >= least) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The region of some runs, which are in the order of their starts and may overlap. */
export function regionOf(runs: Region): Region {
  const region: { from: number; to: number }[] = [];
  for (const { from, to } of runs) {
    const last = region.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else region.push({ from, to });
  }
  return region;
}
