import { Server } from "@modelcontextprotocol/sdk/server";
// @ts-types="@modelcontextprotocol/sdk/types"
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { NAME, VERSION } from "../identity.ts";
import type { Context } from "../tools/context.ts";
import { RpcError } from "./methods.ts";
import { promptMethods } from "./prompts.ts";
import { resourceMethods } from "./resources.ts";
import { toolMethods } from "./tools.ts";

const INSTRUCTIONS = `Vivarium is a catalog of runnable reproductions of real bugs.
- Given an error, call match_error. Rely on its diagnosis; its matches only share words.
- get_recipe explains a bug and its workaround; list_recipes browses and finds slugs.
- lookup_verdict says whether a bug still reproduces.
- verify_branch_fix gives the steps to check a fix, and judges the result given as branch_verdict.
When catalog.source is not "network", the data may be old: pass on catalog.warning.`;

export function createServer(context: Context): Server {
  const server = new Server({ name: NAME, version: VERSION }, {
    capabilities: { tools: {}, resources: {}, prompts: {}, completions: {} },
    instructions: INSTRUCTIONS,
    // Only elicitation uses it, and the default one is slow to build.
    jsonSchemaValidator: {
      getValidator() {
        throw new Error("This server asks its clients for nothing");
      },
    },
  });
  // Handlers set with setRequestHandler never see `"arguments": null`, which clients do send.
  const methods = new Map(Object.entries({ ...toolMethods, ...resourceMethods, ...promptMethods }));
  server.fallbackRequestHandler = async ({ method, params }) => {
    const handle = methods.get(method);
    if (!handle) throw new RpcError("Method not found", ErrorCode.MethodNotFound);
    return await handle(params, context);
  };
  return server;
}
