import { parseArgs } from "node:util";
import { UsageError } from "../base/errors.ts";
import { NAME } from "../base/identity.ts";
import { type Flags, SETTINGS } from "../base/settings.ts";
import { resembles } from "../base/spelling.ts";
import { quote } from "../base/text.ts";
import { COMMANDS } from "./commands.ts";
import type { Command, Option } from "./declaration.ts";

type OptionTypes = Record<
  string,
  { type: "string" | "boolean"; short?: string; multiple?: boolean }
>;

const GLOBAL_OPTIONS: OptionTypes = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

export interface CommandLine {
  /** Without one, the program serves MCP. */
  command?: Command;
  flags: Flags;
  operands: string[];
}

/** `named` is what `commandNamedIn` gives for these arguments. */
export function parseCommandLine(args: string[], named: Command | undefined): CommandLine {
  // One name can be a switch here and take a value there, as --project does.
  const options = optionTypes(named ? [...COMMANDS, named] : COMMANDS);
  // Not strict: the checks below say more, in one line, than parseArgs would.
  const { values: flags, positionals } = parseArgs({ args, options, strict: false });
  if (positionals[0] === "help") {
    return { command: findCommand(positionals[1]), flags: { help: true }, operands: [] };
  }
  const [name, ...operands] = positionals;
  const command = findCommand(name);
  const invoked = command ? `${NAME} ${command.name}` : NAME;
  const misuse = (what: string): UsageError => new UsageError(`${what} See ${invoked} --help`);

  const known = optionTypes(command ? [command] : []);
  // "-bash: …" would be read as the flags b, a, s and h.
  const flagsEnd = args.includes("--") ? args.indexOf("--") : args.length;
  const cluster = args.slice(0, flagsEnd).find((arg) => /^-[a-z]./i.test(arg));
  if (cluster) throw misuse(`Unknown flag ${quote(cluster)}; put -- before text like it.`);
  for (const [flag, value] of Object.entries(flags)) {
    if (!Object.hasOwn(known, flag)) {
      const typed = (flag.length > 1 ? "--" : "-") + flag;
      throw misuse(`Unknown flag ${quote(typed)}.${didYouMean(flag, Object.keys(known), "--")}`);
    }
    if (known[flag]?.type === "boolean") {
      if (value !== true) throw misuse(`--${flag} takes no value.`);
    } else if ([value].flat().some((one) => typeof one !== "string" || one.startsWith("--"))) {
      throw misuse(`--${flag} needs a value.`);
    }
  }
  // Both exit 0, which from a command means "known bug" or "fixed".
  const takesText = command?.operandCount[1] === Infinity && operands.length > 0;
  if (command && (flags.version || (flags.help && takesText))) {
    const flag = flags.version ? "-v or --version" : "-h or --help with text";
    throw misuse(`${command.name} does not take ${flag}; quote text that has it, or put -- first.`);
  }
  if (command && !flags.help) {
    const [min, max] = command.operandCount;
    if (operands.length < min) throw misuse(`${command.operand} is missing.`);
    if (operands.length > max) throw misuse(`Unexpected argument ${quote(operands[max])}.`);
  }
  return { command, flags, operands };
}

/** The first word that is a command's name and no flag's value, even where the rest cannot be parsed. */
export function commandNamedIn(args: string[]): Command | undefined {
  const { positionals } = parseArgs({
    args,
    options: optionTypes(COMMANDS),
    strict: false,
  });
  return positionals.flatMap((word) => COMMANDS.filter(({ name }) => name === word))[0];
}

function optionTypes(commands: readonly Command[]): OptionTypes {
  const types = { ...GLOBAL_OPTIONS };
  const declared: Record<string, Option>[] = [SETTINGS, ...commands.map(({ options }) => options)];
  for (
    const [flag, { value, isRepeatable }] of declared.flatMap((options) => Object.entries(options))
  ) {
    types[flag] = {
      type: value ? "string" : "boolean",
      multiple: Boolean(isRepeatable),
    };
  }
  return types;
}

function findCommand(name?: string): Command | undefined {
  const command = COMMANDS.find((known) => known.name === name);
  if (command || name === undefined) return command;
  const guess = didYouMean(name, COMMANDS.map((known) => known.name));
  throw new UsageError(`Unknown command ${quote(name)}.${guess} See ${NAME} --help`);
}

function didYouMean(typed: string, names: string[], prefix = ""): string {
  const guess = names.find((name) => resembles(typed.toLowerCase(), name));
  return guess ? ` Did you mean ${prefix}${guess}?` : "";
}
