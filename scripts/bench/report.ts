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

/** Times vary a lot with the machine's load, and memory varies less. */
const TOLERANCE = { ms: 1.6, MiB: 1.25 };
type Unit = keyof typeof TOLERANCE;

/** Prints a ratio. The benchmark fails if that is clearly worse than `usual`, the manual's figure. */
export function judge(name: string, value: number, base: number, unit: Unit, usual: number): void {
  const figures = `${value.toFixed(1)} / ${base.toFixed(1)} ${unit} = ${
    (value / base).toFixed(2)
  }x`;
  report(value / base > usual * TOLERANCE[unit], `${name}: ${figures} (usually ${usual}x)`);
}

/** The same, for a figure that is no ratio. */
export function judgeFigure(name: string, value: number, unit: Unit, usual: number): void {
  report(
    value > usual * TOLERANCE[unit],
    `${name}: ${value.toFixed(1)} ${unit} (usually ${usual})`,
  );
}

function report(isWorse: boolean, text: string): void {
  say(`${isWorse ? "WORSE" : "ok   "} ${text}`);
  if (isWorse) Deno.exitCode = 1;
}
