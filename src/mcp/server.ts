// @ts-types="@modelcontextprotocol/sdk/shared/protocol"
import { Protocol } from "@modelcontextprotocol/sdk/shared/protocol.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  ErrorCode,
  type InitializeResult,
  LATEST_PROTOCOL_VERSION,
  type Notification,
  type Result,
  type ServerRequest,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/sdk/types.js";
import { inspect } from "node:util";
import * as z from "zod";
import { quote } from "../base/text.ts";
import type { Context } from "../app/context.ts";
import { completionMethods } from "./completion.ts";
import { CAPABILITIES, instructionsFor, SERVER_INFO } from "./introduction.ts";
import { type Method, type Methods, parseParams, RpcError } from "./methods.ts";
import { promptMethods } from "./prompts.ts";
import { resourceMethods } from "./resources.ts";
import { answerStateless, isStateless } from "./stateless.ts";
import { toolMethods } from "./tools.ts";

const METHODS: Methods = {
  ...toolMethods,
  ...resourceMethods,
  ...promptMethods,
  ...completionMethods,
};
/** Protocol 2026-07-28 dropped these two. */
const SESSION_METHODS: Methods = { ...METHODS, initialize, ping: () => ({}) };

/**
 * Built on the base class of the SDK's `Server`. That class would add only the handshake, and a
 * JSON Schema validator that is never used here but is over a third of the bundle.
 */
export class Server extends Protocol<ServerRequest, Notification, Result> {
  constructor(context: Context, log: (text: string) => void) {
    super();
    this.removeRequestHandler("ping");
    // One handler for all, since setRequestHandler would report bad params as -32603, an internal error.
    this.fallbackRequestHandler = async ({ method, params }, exchange) => {
      try {
        return isStateless(method, params)
          ? await answerStateless(
            method,
            params,
            context,
            exchange,
            (name) => findMethod(METHODS, name),
          )
          : await findMethod(SESSION_METHODS, method)(params, context, exchange);
      } catch (error) {
        if (!(error instanceof RpcError) && !exchange.signal.aborted) {
          log(`Cannot answer ${quote(method)}: ${inspect(error)}\n`);
        }
        throw error;
      }
    };
  }

  // This server only answers, and runs no tasks, so there is no capability to check.
  protected assertCapabilityForMethod(): void {}
  protected assertNotificationCapability(): void {}
  protected assertRequestHandlerCapability(): void {}
  protected assertTaskCapability(): void {}
  protected assertTaskHandlerCapability(): void {}
}

function findMethod(methods: Methods, name: string): Method {
  const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
  if (!method) throw new RpcError("Method not found", ErrorCode.MethodNotFound);
  return method;
}

function initialize(params: unknown, context: Context): InitializeResult {
  const { protocolVersion: asked } = parseParams(z.object({ protocolVersion: z.string() }), params);
  return {
    protocolVersion: SUPPORTED_PROTOCOL_VERSIONS.includes(asked) ? asked : LATEST_PROTOCOL_VERSION,
    capabilities: CAPABILITIES,
    serverInfo: SERVER_INFO,
    instructions: instructionsFor(context),
  };
}
