import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  ErrorCode,
  type ServerNotification,
  type ServerRequest,
  type ServerResult,
} from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import type { Context } from "../tools/shared/context.ts";

/** One request's way back to its client. */
export type Exchange = RequestHandlerExtra<ServerRequest, ServerNotification>;

export type Method = (
  params: unknown,
  context: Context,
  exchange: Exchange,
) => ServerResult | Promise<ServerResult>;
export type Methods = Readonly<Record<string, Method>>;

export const RESOURCE_NOT_FOUND = -32002;

/** Unlike the SDK's McpError, this does not repeat the code in the message. */
export class RpcError extends Error {
  constructor(
    message: string,
    readonly code: number = ErrorCode.InvalidParams,
    readonly data?: object,
  ) {
    super(message);
  }
}

/** The SDK would report malformed params as an internal error. */
export function parseParams<T>(schema: z.ZodType<T>, params: unknown): T {
  const parsed = schema.safeParse(params ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new RpcError(`Cannot use params.${issue?.path.join(".")}: ${issue?.message}`);
}
