import { say } from "../task.ts";

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export async function medianOf(count: number, action: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < count) times.push(await timed(action));
  return median(times);
}

/** In turns, so that a change in the machine's load falls on both. */
export async function mediansInTurns(
  count: number,
  first: () => Promise<unknown>,
  second: () => Promise<unknown>,
): Promise<[number, number]> {
  const rounds: [number, number][] = [];
  while (rounds.length < count) rounds.push([await timed(first), await timed(second)]);
  return [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
}

/** Prints a ratio against its target. A miss fails the benchmark. */
export function judge(name: string, value: number, base: number, unit: string, most: number): void {
  const ratio = value / base;
  const figures = `${value.toFixed(1)} / ${base.toFixed(1)} ${unit} = ${ratio.toFixed(2)}x`;
  report(ratio <= most, `${name}: ${figures} (at most ${most}x)`);
}

/** The same, where the target is no ratio. */
export function judgeFigure(name: string, value: number, unit: string, most: number): void {
  report(value <= most, `${name}: ${value.toFixed(1)} ${unit} (at most ${most})`);
}

function report(isMet: boolean, text: string): void {
  say(`${isMet ? "ok  " : "MISS"} ${text}`);
  if (!isMet) Deno.exitCode = 1;
}
