// All that is known of each client: where the client is set up, and what its hook is sent and wants.
import { VERSION } from "../base/identity.ts";
import { isRecord, parseJson, printableJson, valueAt } from "../base/json.ts";

const SERVER = "vivarium";
export const FILE_TOOL = "Read";
const HOOK_SECONDS = 10;
const COPILOT_HOOK_FILES = {
  own: "~/.copilot/hooks/vivarium.json",
  project: ".github/hooks/vivarium.json",
};

export interface Launch {
  command: string;
  args: string[];
}

/** Where a snippet goes, for one person and for a team. */
export interface Files {
  own: string;
  project?: string;
}

export interface Client {
  files: Files;
  snippet(launch: Launch): string;
  /** The client's own command that registers the server for one person, as words. */
  register?(launch: Launch): string[];
  hook?: Hook;
  /** Where a project's skills are, if not in .agents/skills. */
  skills?: string;
}

export interface Hook {
  files: Files;
  /** The settings that run a shell command after each of the client's own commands. */
  settings(command: string): unknown;
  /** What ends that command, so that a teammate who lacks the program loses no output. */
  ending?: string;
  /** The client's tools that run a command, read a command's output later, or read a file. */
  tools: readonly string[];
  /** The fields of a payload that may hold the output. */
  outputs: readonly string[];
  /** Where the client wraps the output in words of its own. */
  unwrap?(text: string): string;
  /** The file to which the client has saved long output, if it is named as the client names them. */
  savedOutput?(payload: unknown, output: string): string | undefined;
  /** Whether a command failed, and the payload lacks some of its output. */
  isCut?(payload: unknown, output: string): boolean;
  reply(text: string, payload: unknown): unknown;
}

function nestedReply(additionalContext: string, payload: unknown): unknown {
  return {
    hookSpecificOutput: { hookEventName: valueAt(payload, "hook_event_name"), additionalContext },
  };
}

function handlers(matcher: string, command: string, more?: object): object {
  return { matcher, hooks: [{ type: "command", command, timeout: HOOK_SECONDS, ...more }] };
}

/** Cursor sends what a command printed as the strings of a JSON object, within a string. */
function stringsOfJson(text: string): string {
  const json = parseJson(text) ?? text;
  return (isRecord(json) ? Object.values(json) : [json]).filter((one) => typeof one === "string")
    .join("\n");
}

function json(value: unknown): string {
  return printableJson(value, 2);
}

// A JSON string or list of strings means the same in TOML and in YAML.
function inline(value: string | string[]): string {
  return typeof value === "string" ? printableJson(value) : `[${value.map(inline).join(", ")}]`;
}

export const STANDARD_CLIENT: Client = {
  files: { own: "your client's MCP settings", project: ".mcp.json" },
  snippet: (launch) => json({ mcpServers: { [SERVER]: launch } }),
};

export const CLIENTS: ReadonlyMap<string, Client> = new Map<string, Client>([
  ["claude-code", {
    ...STANDARD_CLIENT,
    files: { own: "~/.claude.json", project: ".mcp.json" },
    skills: ".claude/skills",
    hook: {
      files: { own: "~/.claude/settings.json", project: ".claude/settings.json" },
      settings(command) {
        const shells = handlers("Bash|PowerShell", command);
        // The model reads what a command in the background printed from such a file.
        const logs = handlers("Read", command, { if: "Read(//**/*.output)" });
        return { hooks: { PostToolUseFailure: [shells], PostToolUse: [shells, logs] } };
      },
      tools: ["Bash", "PowerShell", FILE_TOOL],
      outputs: [
        "error",
        "tool_response.stdout",
        "tool_response.stderr",
        "tool_response.file.content",
      ],
      savedOutput: (payload) =>
        /^.*[/\\]tool-results[/\\][\w-]+\.txt$/.exec(
          String(valueAt(payload, "tool_response.persistedOutputPath")),
        )?.[0],
      isCut: (payload, output) =>
        valueAt(payload, "error") !== undefined &&
        /\.\.\. \[\d+ characters truncated\] \.\.\./.test(output),
      reply: nestedReply,
    },
    register: ({ command, args }) =>
      ["claude", "mcp", "add", "--scope", "user", SERVER, "--", command].concat(args),
  }],
  ["claude-desktop", {
    ...STANDARD_CLIENT,
    files: {
      own: "claude_desktop_config.json, in `~/Library/Application Support/Claude/` or " +
        "`%APPDATA%\\Claude\\` (MSIX: `%LOCALAPPDATA%\\Packages\\Claude_*\\LocalCache\\Roaming\\Claude\\`)",
    },
  }],
  ["cursor", {
    ...STANDARD_CLIENT,
    files: { own: "~/.cursor/mcp.json", project: ".cursor/mcp.json" },
    hook: {
      files: { own: "~/.cursor/hooks.json", project: ".cursor/hooks.json" },
      settings(command) {
        const entry = [{ matcher: "Shell", command, timeout: HOOK_SECONDS }];
        return { version: 1, hooks: { postToolUseFailure: entry, postToolUse: entry } };
      },
      ending: " || true",
      tools: ["Shell"],
      outputs: ["error_message", "tool_output"],
      unwrap: stringsOfJson,
      reply: (additional_context) => ({ additional_context }),
    },
  }],
  ["vscode", {
    files: { own: ".vscode/mcp.json in a project", project: ".vscode/mcp.json" },
    hook: {
      files: COPILOT_HOOK_FILES,
      // VS Code ignores a matcher, and runs the hook after every tool.
      settings: (command) => ({
        hooks: { PostToolUse: [{ type: "command", command, timeout: HOOK_SECONDS }] },
      }),
      tools: [
        "run_in_terminal",
        "runTerminalCommand",
        "get_terminal_output",
        "run_task",
        "get_task_output",
        "runTests",
      ],
      outputs: ["tool_response"],
      reply: nestedReply,
    },
    snippet: (launch) => json({ servers: { [SERVER]: { type: "stdio", ...launch } } }),
    register: (launch) => ["code", "--add-mcp", printableJson({ name: SERVER, ...launch })],
  }],
  ["cline", {
    ...STANDARD_CLIENT,
    files: { own: "cline_mcp_settings.json (MCP Servers, then Configure MCP Servers)" },
  }],
  ["continue", {
    files: {
      own: "~/.continue/config.yaml (only its mcpServers)",
      project: ".continue/mcpServers/vivarium.yaml",
    },
    // As a file of its own, Continue refuses it without the first three.
    snippet: ({ command, args }) =>
      [
        `name: ${SERVER}`,
        `version: ${inline(VERSION)}`,
        "schema: v1",
        "mcpServers:",
        `  - name: ${SERVER}`,
        `    command: ${inline(command)}`,
        `    args: ${inline(args)}`,
      ].join("\n"),
  }],
  ["codex", {
    files: { own: "~/.codex/config.toml", project: ".codex/config.toml" },
    hook: {
      files: { own: "~/.codex/hooks.json", project: ".codex/hooks.json" },
      settings: (command) => ({ hooks: { PostToolUse: [handlers("Bash", command)] } }),
      tools: ["Bash"],
      outputs: ["tool_response"],
      reply: nestedReply,
    },
    snippet: ({ command, args }) =>
      `[mcp_servers.${SERVER}]\ncommand = ${inline(command)}\nargs = ${inline(args)}`,
    register: ({ command, args }) => ["codex", "mcp", "add", SERVER, "--", command, ...args],
  }],
  ["gemini", {
    ...STANDARD_CLIENT,
    files: { own: "~/.gemini/settings.json", project: ".gemini/settings.json" },
    hook: {
      files: { own: "~/.gemini/settings.json", project: ".gemini/settings.json" },
      settings(command) {
        // Gemini counts in milliseconds.
        const timeout = HOOK_SECONDS * 1000;
        return {
          hooks: {
            AfterTool: [handlers("run_shell_command|read_background_output", command, { timeout })],
          },
        };
      },
      tools: ["run_shell_command", "read_background_output"],
      outputs: ["tool_response.llmContent"],
      unwrap: (text) => text.replace(/^Output: /m, ""),
      reply: nestedReply,
    },
    // Without "--", Gemini would take our --timeout for its own.
    register: ({ command, args }) =>
      ["gemini", "mcp", "add", "-s", "user", SERVER, command].concat(args.length ? "--" : [], args),
  }],
  ["copilot", {
    ...STANDARD_CLIENT,
    files: { own: "~/.copilot/mcp-config.json", project: ".mcp.json" },
    register: ({ command, args }) => ["copilot", "mcp", "add", SERVER, "--", command, ...args],
    hook: {
      files: COPILOT_HOOK_FILES,
      settings(command) {
        const entry = {
          type: "command",
          matcher: "bash|read_bash|powershell|read_powershell",
          command,
          timeoutSec: HOOK_SECONDS,
        };
        return { version: 1, hooks: { postToolUse: [entry] } };
      },
      // The later ones of each are for a hook that Copilot has read from Claude Code's settings.
      tools: [
        "bash",
        "read_bash",
        "powershell",
        "read_powershell",
        "Bash",
        "PowerShell",
        FILE_TOOL,
      ],
      outputs: ["toolResult.textResultForLlm", "tool_result.text_result_for_llm"],
      savedOutput: (_, output) =>
        /^Output too large to read at once \(.*?\)\. Saved to: (.*-copilot-tool-output-[\w-]+\.txt)/
          .exec(output)?.[1],
      isCut: (_, output) =>
        /^Output too large to read at once [^]* exit code [1-9]\d*>\s*$/.test(output),
      reply: (additionalContext) => ({ additionalContext }),
    },
  }],
  ["zed", {
    files: {
      own: "~/.config/zed/settings.json, or %APPDATA%\\Zed\\settings.json",
      project: ".zed/settings.json",
    },
    snippet: (launch) => json({ context_servers: { [SERVER]: launch } }),
  }],
]);

export const CLIENT_NAMES = [...CLIENTS.keys()].join(", ");
