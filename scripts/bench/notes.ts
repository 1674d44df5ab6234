import { join } from "node:path";
import { withTempDir } from "../task.ts";
import { judge, judgeFigure, median, medianOf } from "./report.ts";
import { BUNDLE, type Program, Session } from "./session.ts";
import { serveCatalog, traceback, wordSource } from "./site.ts";

const ROUNDS = 11;
const WARM_ROUNDS = 41;
const LONG_TEXT_COPIES = 64;

/** Dated in the past, as a checkout's files are: a file that is brand new is read at every call. */
export function writeNotes(folder: string, notes: readonly object[]): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [index, fields] of notes.entries()) {
    const path = join(folder, `n-${index}.json`);
    Deno.writeTextFileSync(path, JSON.stringify({ summary: "A known failure.", ...fields }));
    Deno.utimeSync(path, 1e9, 1e9);
  }
}

export async function benchNotes(): Promise<void> {
  await using site = serveCatalog(15);
  const word = wordSource(3);
  const sign = (): object => ({ it: { any: [word(), `${word()} ${word()}`] } });
  const message = (): object => ({ messages: [`${word()} ${word()} ${word()} <number>`] });
  const signs = (): object => ({ subjects: sign(), circumstances: sign(), symptoms: sign() });
  const short = traceback();

  async function firstAnswer(program: Program, text: string): Promise<number> {
    const start = performance.now();
    await using session = new Session(program, site.url);
    await session.initialize();
    await session.call("match_error", { text });
    return performance.now() - start;
  }

  const kinds = [
    { name: "1,000 messages", count: 1000, make: message, text: short, ratio: 1.7, warmMs: 8 },
    { name: "10,000 messages", count: 10_000, make: message, text: short, ratio: 4.8, warmMs: 70 },
    { name: "1,000 with signs", count: 1000, make: signs, text: short, ratio: 2, warmMs: 11 },
    {
      name: "1,000 with signs, 256 KiB",
      count: 1000,
      make: signs,
      text: short.repeat(LONG_TEXT_COPIES),
      ratio: 2.1,
    },
  ];
  for (const { name, count, make, text, ratio, warmMs } of kinds) {
    await withTempDir(async (folder) => {
      writeNotes(folder, Array.from({ length: count }, make));
      const program: Program = [...BUNDLE, "--notes", folder];
      const [without, along]: [number[], number[]] = [[], []];
      while (along.length < ROUNDS) {
        without.push(await firstAnswer(BUNDLE, text));
        along.push(await firstAnswer(program, text));
      }
      judge(`first match, ${name} / none`, median(along), median(without), "ms", ratio);
      if (!warmMs) return;
      await using session = new Session(program, site.url);
      const warm = await medianOf(WARM_ROUNDS, () => session.call("match_error", { text }));
      judgeFigure(`warm match, ${name}`, warm, "ms", warmMs);
    });
  }
}
