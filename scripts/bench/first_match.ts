import { judge, mediansInTurns } from "./report.ts";
import { BUNDLE, Session } from "./session.ts";
import { serveCatalog, traceback } from "./site.ts";

const ROUNDS = 61;

/** An agent's first call is match_error, which starts the engine where a list does not. */
export async function benchFirstMatch(): Promise<void> {
  await using site = serveCatalog(15);
  const firstAnswer = (tool: string, args: object) => async (): Promise<void> => {
    await using session = new Session(BUNDLE, site.url);
    await session.initialize();
    await session.call(tool, args);
  };
  const times = await mediansInTurns(
    ROUNDS,
    firstAnswer("match_error", { text: traceback() }),
    firstAnswer("list_recipes", {}),
  );
  judge("spawn to first match / to first list", ...times, "ms", 1.1);
}
