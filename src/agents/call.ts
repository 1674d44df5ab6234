// What a client's hook is sent after a tool has run.
import { parseJson, valueAt } from "../base/json.ts";
import { CLIENTS, FILE_TOOL, type Hook } from "./clients.ts";

export interface Call {
  hook: Hook;
  cwd?: string;
  /** Empty for a tool that gives the output of an earlier command. */
  command: string;
  /** Set for the tool that reads a file. */
  file?: string;
  output: string;
}

/** Undefined for a tool that shows no output. Throws if the payload is of no client that is known. */
export function callOf(payload: unknown): Call | undefined {
  const textsAt = (...paths: readonly string[]): string[] =>
    paths.map((path) => valueAt(payload, path)).filter((value) => typeof value === "string");
  const [tool] = textsAt("tool_name", "toolName");
  if (tool === undefined) throw new Error("it names no tool");
  const hooks = [...CLIENTS.values()].flatMap(({ hook }) => hook?.tools.includes(tool) ? hook : []);
  const hook = hooks.find(({ outputs }) => textsAt(...outputs).length > 0);
  // An image has no text.
  if (hooks.length === 0 || (!hook && tool === FILE_TOOL)) return undefined;
  if (!hook) throw new Error("it has no output where a known client puts it");
  // Some releases of Copilot send their arguments as JSON within a string.
  const inJson = valueAt(parseJson(textsAt("toolArgs")[0] ?? ""), "command");
  return {
    hook,
    cwd: textsAt("cwd", "workspace_roots.0").find(Boolean),
    command: textsAt("tool_input.command", "toolArgs.command")[0] ??
      (typeof inJson === "string" ? inJson : ""),
    file: tool === FILE_TOOL
      ? textsAt("tool_input.file_path", "tool_input.path")[0] ?? ""
      : undefined,
    output: textsAt(...hook.outputs).map((text) => hook.unwrap?.(text) ?? text).join("\n\n"),
  };
}
