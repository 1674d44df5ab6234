import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import * as z from "zod";
import { exec } from "../task.ts";

export type Program = readonly [command: string, ...args: string[]];

export const BUNDLE: Program = ["node", "dist/index.js"];

const resultSchema = z.object({
  result: z.object({
    content: z.array(z.object({ text: z.string() })),
    isError: z.never().optional(),
  }),
});

/** A bare client, so that the time measured is the server's. */
export class Session implements AsyncDisposable {
  readonly #child;
  readonly #lines;
  readonly #closed;

  constructor([command, ...args]: Program, catalogUrl: string) {
    // Nothing else is passed on: NODE_EXTRA_CA_CERTS, for one, slows every start of Node.
    const env = {
      PATH: Deno.env.get("PATH"),
      VIVARIUM_CATALOG_URL: catalogUrl,
      VIVARIUM_TIMEOUT: "60",
    };
    this.#child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#closed = once(this.#child, "close");
  }

  async initialize(): Promise<void> {
    const clientInfo = { name: "bench", version: "0" };
    await this.ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  }

  async ask(method: string, params: object): Promise<string> {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
    const { done, value } = await this.#lines.next();
    if (done) throw new Error("The server under test exited");
    return value;
  }

  /** Throws on an error or a fallback, which would be quick for the wrong reason. */
  async call(name: string, args: object = {}): Promise<void> {
    const line = await this.ask("tools/call", { name, arguments: args });
    const text = resultSchema.safeParse(JSON.parse(line)).data?.result.content[0]?.text;
    if (!text || text.includes('"source":"bundled"')) throw new Error(line.slice(0, 300));
  }

  async residentMib(): Promise<number> {
    return Number(await exec("ps", ["-o", "rss=", "-p", String(this.#child.pid)])) / 1024;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.kill();
    await this.#closed;
  }
}
