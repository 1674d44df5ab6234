// Runners disagree on which side of a diff was expected, so only a legend tells.
import { indentOf, type Place, rowsWhile } from "./place.ts";

/** "+ actual - expected", "--- Expected", "(-want +got)" and "- Snapshot". */
const EXPECTED_MARK = /(?:^|[\s(:,])([-+]){1,3} ?(?:expected|want|snapshot)(?=$|[):,]| +[-+])/i;
const DENO_LEGEND = "[Diff] Actual / Expected";

/** Undefined if the row is no changed row of a diff that has a legend. */
export function sideOfDiff(place: Place): "expected" | "got" | undefined {
  const column = indentOf(place.text);
  const mark = place.text.charAt(column);
  if (!/[-+]/.test(mark) || place.start <= column || expectedMarkIn(place.text)) return undefined;
  const isInDiff = (row: string): boolean => indentOf(row) > column || /^\s*[-+?@\\]/.test(row);
  const above = rowsWhile(place, -1, (row) => isInDiff(row) && !expectedMarkIn(row));
  const expectedMark = expectedMarkIn(place.near(-above - 1) ?? "");
  return expectedMark && (mark === expectedMark ? "expected" : "got");
}

function expectedMarkIn(row: string): "-" | "+" | undefined {
  const mark = row.includes(DENO_LEGEND) ? "+" : EXPECTED_MARK.exec(row)?.[1];
  return mark === "-" || mark === "+" ? mark : undefined;
}
