// Scans one file's text, which is a log or a JUnit report.
import { Diagnoser } from "../diagnose/diagnoser.ts";
import type { Bug } from "../known/bug.ts";
import type { Report } from "../reports/report.ts";

/** What may come before a report's first element: a declaration, comments and a DOCTYPE. */
const MAX_PROLOG_LENGTH = 1 << 20;

/** A log has only findings. */
export type Scanned = Pick<Report, "findings"> & Partial<Report>;

export class Scanner {
  readonly #diagnoser: Diagnoser;
  #ofMessages?: Diagnoser;

  constructor(private readonly bugs: readonly Bug[]) {
    this.#diagnoser = new Diagnoser(bugs, "scan");
  }

  async scan(chunks: AsyncGenerator<string>): Promise<Scanned> {
    let head = "";
    let isReport: boolean | undefined;
    while (isReport === undefined && head.length < MAX_PROLOG_LENGTH) {
      const { done, value } = await chunks.next();
      if (done) break;
      head += value;
      if (/^\s*</.test(head)) isReport = (await import("../reports/report.ts")).isReport(head);
      else if (/\S/.test(head)) isReport = false;
    }
    async function* whole(): AsyncGenerator<string> {
      yield head;
      yield* chunks;
    }
    if (!isReport) return { findings: await this.#diagnoser.diagnose(whole()) };
    const { readReport } = await import("../reports/report.ts");
    this.#ofMessages ??= new Diagnoser(this.bugs, "messages");
    return await readReport(whole(), this.#diagnoser, this.#ofMessages);
  }
}
