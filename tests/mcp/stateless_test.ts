// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { SOURCE, withArgs } from "../support/programs.ts";
import { openWire, request } from "../support/wire.ts";

const VERSION = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES = "io.modelcontextprotocol/clientCapabilities";
const META = { [VERSION]: "2026-07-28", [CAPABILITIES]: {} };

const open = () => openWire(withArgs(SOURCE, "--offline", "--ttl", "7"));

const HINTS = [
  ["server/discover", {}, 3_600_000, "public"],
  ["tools/list", {}, 3_600_000, "public"],
  ["prompts/list", {}, 3_600_000, "public"],
  ["resources/templates/list", {}, 3_600_000, "public"],
  ["resources/list", {}, 7000, "private"],
  ["resources/read", { uri: "vivarium://recipes/lost-update" }, 7000, "private"],
  ["tools/call", { name: "list_recipes", arguments: { layer: 7 } }, undefined, undefined],
];
Deno.test("with no handshake, each result has its type, its server and its cache hints", async () => {
  await using wire = open();
  for (const [method, params, ...hints] of HINTS) {
    const { result } = await wire.ask(request(1, method, { ...params, _meta: META }));
    assert.deepEqual([result.resultType, result.ttlMs, result.cacheScope], ["complete", ...hints]);
    assert.equal(result._meta["io.modelcontextprotocol/serverInfo"].name, "vivarium-mcp");
  }
  assert.deepEqual(Object.keys((await wire.ask(request(1, "tools/list"))).result), ["tools"]);
});

const ERRORS = [
  ["server/discover", {}, -32602],
  ["tools/list", { _meta: { [VERSION]: "2026-07-28" } }, -32602],
  ["tools/list", { _meta: { [CAPABILITIES]: {} } }, -32602],
  ["ping", { _meta: META }, -32601],
  ["initialize", { protocolVersion: "2025-11-25", _meta: META }, -32601],
  ["resources/read", { uri: "vivarium://recipes/none", _meta: META }, -32602],
];
Deno.test("errors have the codes of 2026-07-28", async () => {
  await using wire = open();
  for (const [method, params, code] of ERRORS) {
    assert.deepEqual([method, (await wire.ask(request(1, method, params))).error.code], [
      method,
      code,
    ]);
  }
  const { error } = await wire.ask(
    request(1, "tools/list", { _meta: { ...META, [VERSION]: "2099-01-01" } }),
  );
  assert.deepEqual([error.code, error.data], [-32022, {
    supported: ["2026-07-28"],
    requested: "2099-01-01",
  }]);
});

Deno.test("a subscription is acknowledged with nothing in it, and then ends", async () => {
  await using wire = open();
  const key = "io.modelcontextprotocol/subscriptionId";
  const params = { notifications: { toolsListChanged: true }, _meta: META };
  assert.deepEqual(await wire.ask(request("s", "subscriptions/listen", params)), {
    jsonrpc: "2.0",
    method: "notifications/subscriptions/acknowledged",
    params: { _meta: { [key]: "s" }, notifications: {} },
  });
  const { id, result } = await wire.read();
  assert.deepEqual([id, result.resultType, result._meta[key]], ["s", "complete", "s"]);
});
