import { contextFor } from "../../app/context.ts";
import { Decoding } from "../../base/decoding.ts";
import { causeOf } from "../../base/disk.ts";
import { UsageError } from "../../base/errors.ts";
import { NAME } from "../../base/identity.ts";
import { quote } from "../../base/text.ts";
import { Diagnoser } from "../../diagnose/diagnoser.ts";
import { skippedFiles } from "../../known/team.ts";
import { explain } from "../../app/findings.ts";
import type { Library } from "../../app/library.ts";
import { type Invocation, TROUBLE } from "../declaration.ts";
import { bytesOf, nameOf, STDIN } from "../input.ts";
import { plainLine } from "../page.ts";
import { warnOfCatalog } from "../present.ts";
import { Progress } from "../progress.ts";
import { type FileFinding, FORMATS } from "../reports.ts";

const FORMAT_NAMES = [...FORMATS.keys()].join(", ");
const example = `${NAME} scan build.log --format github`;

interface Scanned {
  findings: FileFinding[];
  error?: string;
  /** It could not be read at all, or not to its end. */
  failed?: boolean;
}

export async function run(invocation: Invocation): Promise<number> {
  const { operands, flags, streams } = invocation;
  const format = String(flags.format ?? (flags.json ? "json" : "text")).toLowerCase();
  const print = FORMATS.get(format);
  if (!print) throw new UsageError(`Cannot use --format ${quote(format)}: it is ${FORMAT_NAMES}`);
  if (flags.json && format !== "json") throw new UsageError("Give --json or --format, not both");

  const { library, team, provenance, ofCatalog } = await contextFor(invocation).open();
  const files: Scanned[] = [];
  for (const path of new Set(operands.length > 0 ? operands : [STDIN])) {
    files.push(await scanFile(path, library, invocation));
  }
  const findings = files.flatMap((file) => file.findings);
  // With notes missing, "nothing found" is not known either.
  const errors = [
    ...files.flatMap(({ error }) => error ?? []),
    ...team.unread,
    ...skippedFiles(team.files).map((file) => `Skipped the notes file ${file}`),
    ...library.carriedFaults.map((fault) => `Skipped the catalog's notes on ${fault}`),
  ];
  const report = {
    findings,
    errors: errors.length > 0 ? errors : undefined,
    catalog: provenance,
  };
  print(report, invocation);
  for (const error of errors) streams.stderr.write(`${plainLine(error)}\n`);
  if (format !== "json") warnOfCatalog(ofCatalog, invocation);
  if (files.some(({ failed }) => failed)) return TROUBLE;
  if (findings.some(({ confidence }) => confidence === "likely")) return 0;
  return errors.length > 0 ? TROUBLE : 1;
}

async function scanFile(path: string, library: Library, invocation: Invocation): Promise<Scanned> {
  const bytes = bytesOf(path, invocation, `Give scan a FILE, or a pipe: ${example}`);
  const decoding = new Decoding();
  const progress = new Progress(invocation.streams.stderr);
  let failure: string | undefined;
  async function* text(): AsyncGenerator<string> {
    try {
      for await (const chunk of decoding.textOf(bytes)) {
        progress.show(() => `Scanning: ${Math.round(decoding.byteCount / 2 ** 20)} MiB`);
        yield chunk;
      }
    } catch (error) {
      failure = causeOf(error);
    }
  }
  const found = await new Diagnoser(library.bugs.values(), { quiet: true }).diagnose(text());
  progress.clear();
  const cause = failure ?? decoding.fault;
  return {
    findings: found.map((finding) => ({ file: path, ...explain(finding, library) })),
    error: cause && `Cannot read ${nameOf(path)}: ${cause}`,
    failed: failure !== undefined,
  };
}
