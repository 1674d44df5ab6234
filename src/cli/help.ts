import { DESCRIPTION, NAME } from "../identity.ts";
import type { Build, Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { wrap } from "./page.ts";

export function help(command: Command | undefined, build: Build): string {
  return command ? commandHelp(command) : overview(build);
}

function table(rows: [left: string, right: string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

function overview({ defaultCatalogUrl }: Build): string {
  return `${DESCRIPTION}.

Usage: ${NAME} [SETTINGS]            serve MCP on stdio
       ${NAME} COMMAND [SETTINGS]    see ${NAME} COMMAND --help
       ${NAME} --help | --version

Commands:
${table(COMMANDS.map(({ name, operand, summary }) => [`${name} ${operand}`, summary]))}

Settings (a flag beats its variable):
  --catalog-url URL  VIVARIUM_CATALOG_URL  a fork's catalog, in place of
      ${defaultCatalogUrl}
  --ttl SECONDS      VIVARIUM_TTL          how long to cache (300)
  --timeout SECONDS  VIVARIUM_TIMEOUT      how long to wait for a request (3)
  --offline          VIVARIUM_OFFLINE=1    make no request; use the snapshot

Exit code: 0; 1 if nothing was found or a check failed; 2 for bad usage.

Example:
  failing-command 2>&1 | ${NAME} match
`;
}

function commandHelp({ name, operand, summary, details, options, example }: Command): string {
  const rows = Object.entries(options).map((
    [flag, { value = "", help }],
  ): [string, string] => [`--${flag} ${value}`.trim(), help]);
  return `${wrap(`${summary}. ${details ?? ""}`).join("\n")}

Usage: ${[NAME, name, operand, "[OPTIONS]"].filter(Boolean).join(" ")}

Options:
${table([...rows, ["--offline, …", `the settings in ${NAME} --help`]])}

Example:
  ${example}
`;
}
