import "./base/jitless.ts";
import { systemDisk as disk } from "./base/disk.ts";
import { UsageError } from "./base/errors.ts";
import { NAME, VERSION } from "./base/identity.ts";
import { readSettings, valuesOf } from "./base/settings.ts";
import { processStreams, type Streams } from "./base/streams.ts";
import { systemClock } from "./catalog/clock.ts";
import { Http } from "./catalog/http.ts";
import { bundledSnapshot } from "./catalog/snapshot.ts";
import { type Build, TROUBLE } from "./cli/declaration.ts";
import { help } from "./cli/help.ts";
import { parseCommandLine } from "./cli/parse.ts";
import { BUNDLED_NOTES } from "./known/bundled.ts";
import { Team } from "./known/team.ts";
import { serveStdio } from "./mcp/stdio.ts";
import { Context } from "./app/context.ts";

/** Wires the program to this process, runs it and exits. */
export async function start(build: Build): Promise<never> {
  const streams = processStreams();
  const exitCode = await run(build, streams).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
    streams.stderr.write(`${error.message}\n`);
    return TROUBLE;
  });
  await streams.stdout.flushed();
  const { fault } = streams.stdout;
  if (fault) streams.stderr.write(`Cannot write to stdout: ${fault}\n`);
  await streams.stderr.flushed();
  // A request to the site may still be running, and must not keep the process alive.
  return process.exit(fault ? TROUBLE : exitCode);
}

async function run(build: Build, streams: Streams): Promise<number> {
  const { command, flags, operands } = parseCommandLine(process.argv.slice(2));
  if (flags.help || flags.version) {
    streams.stdout.write(flags.help ? help(command, build) : `${NAME} ${VERSION}\n`);
    return 0;
  }
  const { env } = process;
  const settings = readSettings(flags, env, build.defaultCatalogUrl);
  const network = { http: new Http(settings, fetch), clock: systemClock, settings };
  const team = new Team(settings.notesFolders, disk);
  const context = new Context(network, bundledSnapshot, BUNDLED_NOTES, team);
  if (valuesOf(flags, "catalog-url").length > 1) {
    streams.stderr.write(
      "Only the last --catalog-url is used. To add your own bugs to a catalog, use --notes DIR.\n",
    );
  }
  if (command) {
    const unread = settings.notesFolders.length > 0 ? team.findFolders().unread : [];
    if (unread.length > 0) throw new UsageError(unread.join("\n"));
    return await command.run({ flags, operands, settings, context, streams, disk, env, build });
  }
  if (streams.inputIsTerminal) {
    streams.stderr.write(`Serving MCP on stdio; Ctrl-C stops it. For commands: ${NAME} --help\n`);
  }
  await serveStdio(context, streams);
  return 0;
}
