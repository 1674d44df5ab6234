import { resolve } from "node:path";
import { adviceOn, type Call, callOf, isWorthReading } from "../../agents/hook.ts";
import type { Disk } from "../../base/disk.ts";
import { messageOf, UsageError } from "../../base/errors.ts";
import { NAME } from "../../base/identity.ts";
import { parseJson, printableJson } from "../../base/json.ts";
import { MAX_INPUT_MIB, type Streams } from "../../base/streams.ts";
import { readText } from "../../base/text.ts";
import { BUNDLED_NOTES } from "../../known/bundled.ts";
import { isPlain } from "../../known/plain.ts";
import { notesInUse, Team, type TeamNotes, warningOf } from "../../known/team.ts";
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
  const team = await readTeam(settings.notesFolders, { ...disk, startFolder });
  const warning = team.denial ?? warningOf(team);
  if (warning) streams.stderr.write(`${plainLine(`${NAME} hook: ${warning}`)}\n`);
  const advice = await adviceOn(call, notesInUse(team.files, BUNDLED_NOTES));
  if (advice) streams.stdout.write(`${printableJson(call.hook.reply(advice, payload))}\n`);
  return 0;
}

/** The schema's library starts only if a note is not plain. */
async function readTeam(folders: readonly string[], disk: Disk): Promise<TeamNotes> {
  const plain = new Team(folders, disk, (json) => isPlain(json) ? { notes: json } : { faults: [] })
    .read();
  if (plain.files.every(({ notes }) => notes)) return plain;
  const { parseNotes } = await import("../../known/validate.ts");
  return new Team(folders, disk, parseNotes).read();
}

async function readPayload(streams: Streams): Promise<{ payload: unknown; call?: Call }> {
  const text = await readText(streams.input(), MAX_INPUT_MIB);
  if (text === undefined) throw new Error(`it is over ${MAX_INPUT_MIB} MiB`);
  const payload = parseJson(text);
  if (payload === undefined) throw new Error("it is not JSON");
  return { payload, call: callOf(payload) };
}
