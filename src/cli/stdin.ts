import { UsageError } from "../errors.ts";
import { MAX_INPUT_MIB, type Streams } from "../streams.ts";
import { readText } from "../text.ts";

/** All of stdin. At a terminal it refuses with `howToGive`, rather than wait in silence. */
export async function readStdin(streams: Streams, howToGive: string): Promise<string> {
  if (streams.inputIsTerminal) throw new UsageError(howToGive);
  const text = await readText(streams.input(), MAX_INPUT_MIB);
  if (text === undefined) {
    throw new UsageError(
      `Cannot read over ${MAX_INPUT_MIB} MiB of stdin: pipe it through tail -n 1000 first`,
    );
  }
  // Windows PowerShell's ">" writes UTF-16, which would otherwise just match nothing.
  if (/^\uFFFD\uFFFD.?\0/s.test(text)) {
    throw new UsageError("Cannot read stdin, which is UTF-16: save it as UTF-8");
  }
  if (text.trim() === "") throw new UsageError(`stdin is empty. ${howToGive}`);
  return text;
}
