// The least that a server on the SDK can be: one tool that fetches the catalog. Run unbundled.
import process from "node:process";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const server = new Server({ name: "baseline", version: "0" }, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, async () => {
  const { recipes } = await (await fetch(process.env.VIVARIUM_CATALOG_URL)).json();
  return { content: [{ type: "text", text: JSON.stringify({ count: recipes.length, recipes }) }] };
});
await server.connect(new StdioServerTransport());
