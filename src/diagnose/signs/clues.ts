// Gathers the clues around a center, and weighs the clues.
import type { Doubt, DraftFinding } from "../finding.ts";
import type { Region } from "../search/regions.ts";
import type { Match } from "../text/passage.ts";
import { REACH_WORDS } from "./distances.ts";
import {
  isEnoughForPossible,
  isStrong,
  lackingForLikely,
  type NamedSign,
  type Role,
  rolesShownBy,
} from "./roles.ts";
import { matchesOf, type Rule } from "./rules.ts";
import type { Surroundings } from "./surroundings.ts";

/** In prose, a circumstance and a symptom that are more words apart are seldom about one thing. */
const STORY_WORDS = 50;

/** The matches of each rule that has any, in the order of the rules. */
export type MatchesByRule = [Rule, Match[]][];

/** A sign, with its match that is closest to a center. */
export interface Clue extends NamedSign {
  match: Match;
}

export function matchesByRule(
  rules: Rule[],
  surroundings: Surroundings,
  region: Region,
): MatchesByRule {
  return rules.flatMap((rule): MatchesByRule => {
    const matches = matchesOf(rule, surroundings, region);
    return matches.length > 0 ? [[rule, matches]] : [];
  });
}

/** A shape is a value, such as a time, and so no piece of a name. */
export function isFirm({ sign }: NamedSign, match: Match, surroundings: Surroundings): boolean {
  return sign.shape !== undefined || surroundings.isFirm(match);
}

export function onlyFirm(all: MatchesByRule, surroundings: Surroundings): MatchesByRule {
  return all.map((
    [rule, matches],
  ) => [rule, matches.filter((one) => isFirm(rule, one, surroundings))]);
}

export function cluesAround(
  center: Match,
  all: MatchesByRule,
  { distances }: Surroundings,
): Clue[] {
  return all.flatMap(([{ role, name, sign }, matches]) => {
    const match = distances.closest(matches, center, distances.inProseWords, REACH_WORDS);
    return match ? { role, name, sign, match } : [];
  });
}

export function weigh(
  clues: Clue[],
  surroundings: Surroundings,
  doubt?: Doubt,
): DraftFinding | undefined {
  const strong = clues.filter(isStrong);
  // Weak signs only make up for what is missing, and not against an objection.
  const counted = doubt ? strong : clues;
  const [strongest] = strong;
  if (!strongest || !isEnoughForPossible(counted)) return undefined;
  const isLikely = !doubt && lackingForLikely(strong).length === 0 &&
    isOneStory(strong, surroundings);
  const firstOfEachRole = [...strong, ...counted]
    .filter(({ role }, index, all) => all.findIndex((other) => other.role === role) === index);
  const roleCount = rolesShownBy(strong).length + rolesShownBy(counted).length;
  return {
    confidence: isLikely ? "likely" : "possible",
    strength: roleCount + strong.length - (doubt ? 1 : 0),
    line: strongest.match.row.line,
    matches: [strongest.match, ...firstOfEachRole.slice(1).map(({ match }) => match)],
    doubt,
  };
}

function isOneStory(clues: readonly Clue[], { styles, distances }: Surroundings): boolean {
  const matchesIn = (...roles: Role[]): Match[] =>
    clues.filter(({ role }) => roles.includes(role)).map(({ match }) => match);
  const wordsApart = ({ first: a }: Match, { first: b }: Match): number =>
    distances.inProseWords(Math.min(a, b), Math.max(a, b));
  return matchesIn("code", "circumstances").some((cause) =>
    matchesIn("symptoms").some((effect) =>
      styles.of(cause) !== "prose" || styles.of(effect) !== "prose" ||
      wordsApart(cause, effect) <= STORY_WORDS
    )
  );
}
