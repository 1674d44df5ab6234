import { resolve } from "node:path";
import { adviceOn, type Call, callOf, isWorthReading } from "../../agents/hook.ts";
import { messageOf, UsageError } from "../../base/errors.ts";
import { NAME } from "../../base/identity.ts";
import { printableJson } from "../../base/json.ts";
import { MAX_INPUT_MIB, type Streams } from "../../base/streams.ts";
import { readText } from "../../base/text.ts";
import { BUNDLED_NOTES } from "../../known/bundled.ts";
import { notesInUse, Team, warningOf } from "../../known/team.ts";
import type { Invocation } from "../declaration.ts";
import { plainLine } from "../page.ts";

export async function run({ settings, streams, disk }: Invocation): Promise<number> {
  if (streams.inputIsTerminal) {
    throw new UsageError(`A coding agent runs this. To set that up: ${NAME} config CLIENT --hook`);
  }
  const { payload, call } = await readPayload(streams).catch((error) => {
    throw new UsageError(`${NAME} hook cannot use its input: ${messageOf(error)}`);
  });
  if (!call || !isWorthReading(call)) return 0;

  const startFolder = (): string => call.cwd ? resolve(call.cwd) : disk.startFolder();
  const team = new Team(settings.notesFolders, { ...disk, startFolder }).read();
  const warning = team.denial ?? warningOf(team);
  if (warning) streams.stderr.write(`${plainLine(`${NAME} hook: ${warning}`)}\n`);
  const known = new Map([
    ...[...BUNDLED_NOTES].map(([slug, notes]) => ({ slug, notes })),
    ...[...notesInUse(team.files).values()].map(({ slug, notes, path }) => ({
      slug,
      notes,
      notesFile: path,
    })),
  ].map((one) => [one.slug, one]));

  const advice = await adviceOn(call, known);
  if (advice) streams.stdout.write(`${printableJson(call.hook.reply(advice, payload))}\n`);
  return 0;
}

async function readPayload(streams: Streams): Promise<{ payload: unknown; call?: Call }> {
  const text = await readText(streams.input(), MAX_INPUT_MIB);
  if (text === undefined) throw new Error(`it is over ${MAX_INPUT_MIB} MiB`);
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    // The parser's own message would quote the input.
    throw new Error("it is not JSON");
  }
  return { payload, call: callOf(payload) };
}
