import { contextFor } from "../../app/context.ts";
import { explain } from "../../app/findings.ts";
import type { Library } from "../../app/library.ts";
import { type Scanned, Scanner } from "../../app/scanner.ts";
import { Decoding } from "../../base/decoding.ts";
import { causeOf } from "../../base/disk.ts";
import { UsageError } from "../../base/errors.ts";
import { NAME } from "../../base/identity.ts";
import { valuesOf } from "../../base/settings.ts";
import { quote, someOf } from "../../base/text.ts";
import { type Bug, tagsOf } from "../../known/bug.ts";
import { skippedFiles } from "../../known/team.ts";
import { type Invocation, SCAN_FORMATS, TROUBLE } from "../declaration.ts";
import { bytesOf, nameOf, STDIN } from "../input.ts";
import { Page, plainLine } from "../page.ts";
import { warnOfCatalog } from "../present.ts";
import { Progress } from "../progress.ts";
import type { Failures, FileFinding, ScanAnswer } from "../scan/answer.ts";
import { printAnswer } from "../scan/formats.ts";

const MAX_NAMED_TAGS = 10;

interface ScannedFile extends Scanned {
  path: string;
  error?: string;
  /** The file could not be read at all, or was refused. */
  isUnread: boolean;
}

export async function run(invocation: Invocation): Promise<number> {
  const { operands, flags, streams, env } = invocation;
  const asked = String(flags.format ?? (flags.json ? "json" : "text")).toLowerCase();
  const format = SCAN_FORMATS.find((known) => known === asked);
  if (!format) {
    throw new UsageError(`Cannot use --format ${quote(asked)}: it is ${SCAN_FORMATS.join(", ")}`);
  }
  if (flags.json && format !== "json") throw new UsageError("Give --json or --format, not both");

  const { library, team, provenance, ofCatalog } = await contextFor(invocation).open();
  const bugs = taggedBugs(library, invocation);
  const scanner = new Scanner(bugs);
  const files: ScannedFile[] = [];
  for (const path of new Set(operands.length > 0 ? operands : [STDIN])) {
    files.push(await scanFile(path, scanner, invocation));
  }
  // With notes missing, "nothing found" is not known either.
  const errors = [
    ...files.flatMap(({ error }) => error ?? []),
    ...team.unread,
    ...skippedFiles(team.files).map((file) => `Skipped the notes file ${file}`),
    ...library.carriedFaults.map((fault) => `Skipped the catalog's notes on ${fault}`),
  ];
  const answer: ScanAnswer = {
    findings: files.flatMap((file) => findingsOf(file, library)),
    failures: failuresOf(files),
    errors: errors.length > 0 ? errors : undefined,
    catalog: provenance,
  };
  const ownSlugs = bugs.flatMap(({ slug, notesFile }) => notesFile ? slug : []);
  printAnswer(
    format,
    answer,
    { fileCount: files.length, ownSlugs },
    streams.stdout,
    new Page(streams.stdout, env),
  );
  for (const error of errors) streams.stderr.write(`${plainLine(error)}\n`);
  if (format !== "json") warnOfCatalog(ofCatalog, invocation);

  const allKnown = Boolean(flags["all-known"]);
  if (files.some(({ isUnread, error }) => isUnread || (allKnown && error))) return TROUBLE;
  const { findings, failures } = answer;
  const isYes = allKnown
    ? failures !== undefined && failures.total > 0 && failures.known === failures.total
    : findings.some(({ confidence }) => confidence === "likely");
  return isYes ? 0 : errors.length > 0 ? TROUBLE : 1;
}

function taggedBugs(library: Library, { flags, streams }: Invocation): Bug[] {
  const bugs = [...library.bugs.values()];
  const tags = valuesOf(flags, "tag");
  const has = (bug: Bug, tag: string): boolean =>
    tagsOf(bug).some((own) => own.toLowerCase() === tag.trim().toLowerCase());
  for (const tag of tags.filter((tag) => !bugs.some((bug) => has(bug, tag)))) {
    const known = [...new Set(bugs.flatMap((bug) => bug.notesFile ? tagsOf(bug) : []))];
    const hint = known.length > 0
      ? ` Your notes have ${someOf(known.map(quote), MAX_NAMED_TAGS)}.`
      : "";
    streams.stderr.write(`${plainLine(`No note has the tag ${quote(tag)}.${hint}`)}\n`);
  }
  return tags.length > 0 ? bugs.filter((bug) => tags.some((tag) => has(bug, tag))) : bugs;
}

async function scanFile(
  path: string,
  scanner: Scanner,
  invocation: Invocation,
): Promise<ScannedFile> {
  const bytes = bytesOf(path, invocation, `Give scan a FILE, or a pipe: ${NAME} scan build.log`);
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
  const chunks = text();
  const scanned = await scanner.scan(chunks);
  // A report with a fault is not read to its end, and its file is still open.
  await chunks.return(undefined);
  progress.clear();
  const notReport = decoding.byteCount === 0
    ? "it is empty, and --all-known needs a JUnit report"
    : "--all-known needs a JUnit report, which is XML that starts with <testsuites> or <testsuite>";
  const cause = failure ?? decoding.fault ?? scanned.fault ??
    (invocation.flags["all-known"] && !scanned.failed ? notReport : undefined);
  return {
    ...scanned,
    path,
    error: cause && `Cannot read ${nameOf(path)}: ${cause}`,
    isUnread: failure !== undefined || Boolean(scanned.isOverLimit),
  };
}

function findingsOf({ path, findings }: ScannedFile, library: Library): FileFinding[] {
  return findings.map((finding) => ({
    file: path,
    ...explain(finding, library),
    upstream_url: library.bugs.get(finding.slug)?.notes?.upstream_url,
    tests: finding.tests,
    test_count: finding.testCount,
  }));
}

/** Undefined if a file has an error, as the counts of the other files would read as an all-clear. */
function failuresOf(files: readonly ScannedFile[]): Failures | undefined {
  if (files.some(({ error }) => error) || !files.some(({ failed }) => failed)) return undefined;
  const total = files.reduce((sum, { failed = [] }) => sum + failed.length, 0);
  const unexplained = files.flatMap(({ path, failed = [] }) =>
    failed.flatMap(({ line, title, unexplained }) =>
      unexplained === undefined ? [] : { file: path, line, test: title, message: unexplained }
    )
  );
  return { total, known: total - unexplained.length, unexplained };
}
