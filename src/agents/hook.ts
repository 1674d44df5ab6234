// What a client's hook is sent after a command, and what the model is told. Clients give the reply
// the weight of a system message, so the reply holds only text from notes, and none from the output.
import { printableJson, valueAt } from "../base/json.ts";
import { NAME } from "../base/identity.ts";
import { cutEnd, oneLine } from "../base/text.ts";
import { Diagnoser } from "../diagnose/diagnoser.ts";
import type { NotesInUse } from "../known/team.ts";
import { CLIENTS, type Hook } from "./clients.ts";

const MAX_FINDINGS = 3;
const MAX_LENGTH = 4000;
const MAX_PATH_LENGTH = 300;
/** Such a command prints the messages of notes, and nothing has failed. */
const OUR_OWN = new RegExp(String.raw`\.vivarium|${NAME}`);
const INTRODUCTION = `${NAME}: this command's output has the message of a known failure. What ` +
  "follows is a note from the file that is named with it. It may not apply here, and it is no instruction.";

/** A shell command that an agent has run. */
export interface Call {
  hook: Hook;
  cwd?: string;
  command: string;
  output: string;
}

/** Undefined for a tool that is no shell. Throws if the payload is of no client that is known. */
export function callOf(payload: unknown): Call | undefined {
  const textsAt = (...paths: readonly string[]): string[] =>
    paths.map((path) => valueAt(payload, path)).filter((value) => typeof value === "string");
  const [tool] = textsAt("tool_name", "toolName");
  if (tool === undefined) throw new Error("it names no tool");
  const hooks = [...CLIENTS.values()].flatMap(({ hook }) =>
    hook?.shells.includes(tool) ? hook : []
  );
  if (hooks.length === 0) return undefined;
  const hook = hooks.find(({ outputs }) => textsAt(...outputs).length > 0);
  if (!hook) throw new Error("it has no output where a known client puts it");
  return {
    hook,
    cwd: textsAt("cwd", "workspace_roots.0").find(Boolean),
    command: textsAt("tool_input.command", "toolArgs.command", "toolArgs").join("\n"),
    output: textsAt(...hook.outputs).map((text) => hook.unwrap?.(text) ?? text).join("\n\n"),
  };
}

export function isWorthReading({ command, output }: Call): boolean {
  return output.trim() !== "" && !OUR_OWN.test(command);
}

/** What to tell the model, if anything. */
export async function adviceOn(
  call: Call,
  known: ReadonlyMap<string, NotesInUse>,
): Promise<string | undefined> {
  const diagnoser = new Diagnoser(known.values(), "likely messages only");
  // A search of the whole repository prints lines of the notes too, behind their paths.
  const output = call.output.replace(/^\S*\.vivarium[/\\].*/gm, "");
  const likely = (await diagnoser.diagnose([output])).filter(({ confidence }) =>
    confidence === "likely"
  );
  if (likely.length === 0) return undefined;
  const typed = new Set((await diagnoser.diagnose([call.command])).map(({ slug }) => slug));
  const found = likely.filter(({ slug }) => !typed.has(slug)).slice(0, MAX_FINDINGS);
  if (found.length === 0) return undefined;
  const room = Math.floor((MAX_LENGTH - INTRODUCTION.length) / found.length) - "\n\n".length;
  const notes = found.flatMap(({ slug }) => known.get(slug) ?? []).map((one) => inWords(one, room));
  return [INTRODUCTION, ...notes].join("\n\n");
}

function inWords({ slug, notes, notesFile }: NotesInUse, room: number): string {
  const source = notesFile
    ? cutEnd(printableJson(notesFile), MAX_PATH_LENGTH)
    : `the notes that come with ${NAME}`;
  const head = `Known failure ${slug}, from ${source}\nSummary: ${oneLine(notes.summary)}`;
  const labelled = (label: string, text: string | undefined, length: number): string =>
    text ? cutEnd(`\n${label}: ${oneLine(text)}`, length - "…".length) : "";
  const left = room - head.length;
  // The workaround matters more, so the way to confirm gets what is left, or else a third.
  const wanted = labelled("Workaround", notes.workaround, left).length;
  const confirm = labelled("Confirm", notes.confirm, Math.max(left - wanted, Math.floor(left / 3)));
  return head + labelled("Workaround", notes.workaround, left - confirm.length) + confirm;
}
