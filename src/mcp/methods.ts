import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  ErrorCode,
  type Notification,
  type Result,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { quote } from "../base/text.ts";
import type { Context } from "../app/context.ts";

/** One request's way back to its client. */
export type Exchange = RequestHandlerExtra<ServerRequest, Notification>;

export type Method = (
  params: unknown,
  context: Context,
  exchange: Exchange,
) => Result | Promise<Result>;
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

const listParams = z.object({ cursor: z.string().nullish() });

/** Empty for the first page: some clients send "" or null for that. */
export function cursorOf(params: unknown): string {
  return parseParams(listParams, params).cursor ?? "";
}

export function unknownCursor(cursor: string): RpcError {
  return new RpcError(`Cannot use the cursor ${quote(cursor)}: this server did not give it`);
}

/** A list that has one page, and so no cursor. */
export function onePage(list: () => Result): Method {
  return (params) => {
    const cursor = cursorOf(params);
    if (cursor) throw unknownCursor(cursor);
    return list();
  };
}
