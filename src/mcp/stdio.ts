import type { Transport } from "@modelcontextprotocol/sdk/shared/transport";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { isRecord, parseJson } from "../json.ts";
import { MAX_INPUT_MIB, type Streams } from "../streams.ts";
import type { Context } from "../tools/context.ts";
import { type Line, readLines } from "./lines.ts";
import { Server } from "./server.ts";

// Clients write the id either before or after the params, so it is in one end of a huge request.
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const ENVELOPE_FIELD = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const ID_IN_HEAD = new RegExp(String.raw`^\s*\{\s*(?:${ENVELOPE_FIELD}\s*,\s*)*${ID}\s*,`);
const ID_IN_TAIL = new RegExp(String.raw`,\s*${ID}(?:\s*,\s*${ENVELOPE_FIELD})*\s*\}\s*$`);

/** Serves MCP until stdin has ended and every request has its reply. */
export async function serveStdio(context: Context, streams: Streams): Promise<void> {
  const transport = new StdioTransport(streams);
  await new Server(context).connect(transport);
  await transport.readToEnd();
}

/**
 * The SDK's own stdio transport closes for good on a long line, says nothing to a malformed one,
 * and does not notice the end of stdin.
 */
class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  /** The count of replies owed for each id, as a careless client may use one twice. */
  readonly #owed = new Map<unknown, number>();
  #onSettled?: () => void;

  constructor(private readonly streams: Streams) {}

  async start(): Promise<void> {}

  async close(): Promise<void> {}

  async readToEnd(): Promise<void> {
    for await (const line of readLines(this.streams.input(), MAX_INPUT_MIB << 20)) {
      this.#receive(line);
    }
    if (this.#owed.size > 0) await new Promise<void>((resolve) => this.#onSettled = resolve);
  }

  send(message: JSONRPCMessage): Promise<void> {
    // This server only replies, and not to a cancelled request: the SDK would if its id is 0.
    if ("id" in message && this.#owed.has(message.id)) {
      this.#write(message);
      this.#owe(message.id, -1);
    }
    return Promise.resolve();
  }

  #receive(line: Line): void {
    if (typeof line !== "string") {
      const id = (ID_IN_HEAD.exec(line.head) ?? ID_IN_TAIL.exec(line.tail))?.[1];
      const why = `The message is over ${MAX_INPUT_MIB} MiB: send only the part with the error`;
      return this.#refuse(id && parseJson(id), ErrorCode.InvalidRequest, why);
    }
    if (line.trim() === "") return;
    const json = parseJson(line);
    if (json === undefined) return this.#refuse(null, ErrorCode.ParseError, "The line is not JSON");
    const { data: message } = JSONRPCMessageSchema.safeParse(json);
    if (!message) {
      const id = isRecord(json) ? json.id : null;
      return this.#refuse(id, ErrorCode.InvalidRequest, "The line is not one JSON-RPC 2.0 message");
    }
    // This server sends no requests, so a response answers nothing.
    if (!("method" in message)) return;
    if ("id" in message) this.#owe(message.id, +1);
    else if (message.method === "notifications/cancelled") {
      this.#owe(message.params?.requestId, -1);
    }
    this.onmessage?.(message);
  }

  #owe(id: unknown, change: number): void {
    const count = (this.#owed.get(id) ?? 0) + change;
    if (count > 0) this.#owed.set(id, count);
    else this.#owed.delete(id);
    if (this.#owed.size === 0) this.#onSettled?.();
  }

  #refuse(id: unknown, code: ErrorCode, message: string): void {
    const usable = typeof id === "string" || typeof id === "number";
    this.#write({ jsonrpc: "2.0", id: usable ? id : null, error: { code, message } });
  }

  #write(message: object): void {
    this.streams.stdout.write(`${JSON.stringify(message)}\n`);
  }
}
