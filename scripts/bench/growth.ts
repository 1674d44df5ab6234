import { judge, medianOf, mediansInTurns } from "./report.ts";
import { BUNDLE, Session } from "./session.ts";
import { serveCatalog, traceback } from "./site.ts";

export async function benchCatalogGrowth(): Promise<void> {
  await using smallSite = serveCatalog(15);
  await using mediumSite = serveCatalog(1500);
  await using largeSite = serveCatalog(15_000);
  await using small = new Session(BUNDLE, smallSite.url);
  await using medium = new Session(BUNDLE, mediumSite.url);
  await using large = new Session(BUNDLE, largeSite.url);
  const text = traceback();
  const load = (session: Session): Promise<void> => session.call("list_recipes", { refresh: true });
  const match = (session: Session): Promise<void> => session.call("match_error", { text });
  const fuzzy = (session: Session): Promise<void> =>
    session.call("match_error", { text, fuzzy: true });
  // The mock sends no ETag, so each load is a new catalog with indexes still to be built.
  const firstMatch = (session: Session): Promise<void> => load(session).then(() => match(session));
  const against = (base: Session, count: number, action: typeof load): Promise<[number, number]> =>
    mediansInTurns(count, () => action(large), () => action(base));

  judge("loading, 15,000 / 1,500", ...await against(medium, 7, load), "ms", 8);
  judge(
    "loading and first match, 15,000 / 1,500",
    ...await against(medium, 7, firstMatch),
    "ms",
    8,
  );
  judge("warm match, 15,000 recipes / 15", ...await against(small, 201, match), "ms", 7);
  judge("warm fuzzy match, 15,000 / 15", ...await against(small, 201, fuzzy), "ms", 8);
}

/** Each is repeated to fill a message. They aim at the patterns and loops that read a text. */
const AWKWARD_UNITS = {
  "one word": "a",
  "digits": "1",
  "spaces": " ",
  "blank lines": "\n",
  "one path": "/a",
  "camelCase": "aB",
  "symbols": "(^|",
  "open escapes": "\x1b[1;",
  "combining marks": "\u0323\u0301",
  "Japanese": "外部キー",
  "subjects and signs": "bash local x=$(cmd) pandas empty thread counter lost ",
  "signs with gaps": "xargs no such file or directory autocommit always ",
  "missing files": "xargs rm: ./{n}: No such file\nxargs rm: {n}.txt: No such file\n",
  "offsets": "dateutil UTC+3 10:00-03:00 ",
  "totals": "pthread count expected 20 got 10 ",
  "JSON escapes": "\\u66f4\\n",
  "lines that all differ": "flock {n} xargs space {n} postgres both\n",
};

function filled(unit: string, bytes: number): string {
  const count = bytes / new TextEncoder().encode(JSON.stringify(unit).slice(1, -1)).length;
  let serial = 26 ** 3;
  const letters = (): string =>
    (serial++).toString(26).replace(/\d/g, (d) => "qrstuvwxyz".charAt(+d));
  return `x${unit.repeat(count).replaceAll("{n}", letters)}x`;
}

export async function benchInputGrowth(): Promise<void> {
  await using site = serveCatalog(15);
  await using session = new Session(BUNDLE, site.url);
  for (const [name, unit] of Object.entries(AWKWARD_UNITS)) {
    const timeAt = (mib: number): Promise<number> => {
      const text = filled(unit, mib * 2 ** 20);
      return medianOf(3, () => session.call("match_error", { text, fuzzy: true }));
    };
    // Linear is 8x, and quadratic 64x.
    const [small, medium, large] = [await timeAt(1 / 8), await timeAt(1), await timeAt(8)];
    judge(`${name}, 1 MiB / 128 KiB`, medium, small, "ms", 10);
    judge(`${name}, 8 MiB / 1 MiB`, large, medium, "ms", 10);
  }
}

export async function benchLongRun(): Promise<void> {
  await using site = serveCatalog(15);
  await using session = new Session(BUNDLE, site.url);
  let serial = 0;
  const memoryAfter = async (calls: number): Promise<number> => {
    for (; serial < calls; serial += 5) {
      await session.call("list_recipes", { q: `q${serial}`, refresh: serial % 500 === 0 });
      await session.call("get_recipe", { slug: `unknown-${serial}` });
      await session.call("lookup_verdict", { slug: "pandas-56679" });
      await session.call("match_error", { text: `empty pandas float w${serial}`, fuzzy: true });
      await session.call("verify_branch_fix", { slug: "php-12167", fix_source: `echo ${serial};` });
    }
    return await session.residentMib();
  };
  const early = await memoryAfter(10_000);
  judge("memory after 50,000 calls / 10,000", await memoryAfter(50_000), early, "MiB", 1.1);
}
