// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { answerOf } from "../support/client.ts";
import {
  BUNDLE,
  run,
  testEachProgram,
  testUnless,
  withArgs,
  withCatalog,
} from "../support/programs.ts";
import { CATALOG, startSite } from "../support/site.ts";
import { openWire, request, toolCall } from "../support/wire.ts";

const offline = (program) => openWire(withArgs(program, "--offline"));
const online = (program, site, timeout) => openWire(withCatalog(program, site.catalogUrl, timeout));
const ping = request("ping", "ping");
const initialize = (protocolVersion) => request(0, "initialize", { protocolVersion });

testEachProgram("a version that initialize asks for is agreed to", async (program) => {
  await using wire = offline(program);
  const { result } = await wire.ask(initialize("2025-06-18"));
  assert.deepEqual([result.protocolVersion, result.serverInfo.name], [
    "2025-06-18",
    "vivarium-mcp",
  ]);
  assert.deepEqual(await wire.end(), { replies: [], code: 0, stderr: "" });
});

testEachProgram("an unknown protocol version is met with the newest known", async (program) => {
  await using wire = offline(program);
  const { result } = await wire.ask(request(1, "initialize", { protocolVersion: "2099-01-01" }));
  assert.equal(result.protocolVersion, "2025-11-25");
});

testEachProgram("a bad line gets an error, and the server goes on", async (program) => {
  await using wire = offline(program);
  const lines = [
    ['{"jsonrpc":"2.0","id":', undefined, -32700],
    ["hello", undefined, -32700],
    ["[]", undefined, -32600],
    [request(null, "ping"), undefined, -32600],
    [request(1.5, "ping"), undefined, -32600],
    ['{"id":5,"method":"ping"}', 5, -32600],
    [request(6, "tools/call", { name: 7 }), 6, -32602],
    [request(7, "constructor"), 7, -32601],
    [request(8, "completion/complete", { argument: { name: "slug", value: "" } }), 8, -32602],
    ...["tools", "prompts", "resources", "resources/templates"].flatMap((list) =>
      ["x", "3", "100"].map((cursor) => [request(9, `${list}/list`, { cursor }), 9, -32602])
    ),
  ];
  // These get no reply, or the first reply below would be out of step.
  for (const params of [{ _meta: 5 }, 7]) {
    wire.send({ jsonrpc: "2.0", method: "notifications/initialized", params });
  }
  for (const [line, id, code] of lines) {
    const reply = await wire.ask(line);
    assert.deepEqual([reply.id, reply.error.code], [id, code]);
  }
  assert.deepEqual((await wire.ask(`\r\n\n${JSON.stringify(ping)}\r`)).result, {});
});

testEachProgram("2,000 pipelined calls are all answered before the exit", async (program) => {
  await using wire = offline(program);
  const ids = Array.from({ length: 2000 }, (_, id) => id);
  const lines = ids.map((id) => JSON.stringify(toolCall(id, "list_recipes", { limit: 1 })));
  // The last line has no newline.
  wire.child.stdin.write(lines.join("\n"));
  const { replies, code } = await wire.end();
  assert.deepEqual([replies.map(({ id }) => id).sort((a, b) => a - b), code], [ids, 0]);
  for (const { result } of replies) assert.equal(answerOf(result).recipes.length, 1);
});

testEachProgram("when stdin ends while a request hangs, it replies and exits", async (program) => {
  await using site = startSite();
  site.hold(CATALOG);
  await using wire = online(program, site, "0.3");
  wire.send(toolCall(1, "list_recipes"));
  const { replies, code, stderr } = await wire.end();
  assert.deepEqual([replies.length, code, stderr], [1, 0, ""]);
  assert.match(answerOf(replies[0].result).catalog.warning, /timed out/);
});

testEachProgram("a cancelled call gets no reply, and harms no other", async (program) => {
  await using site = startSite();
  const release = site.hold(CATALOG);
  await using wire = online(program, site, "3600");
  for (const id of [0, 1, 2]) wire.send(toolCall(id, "list_recipes"));
  await site.requested(CATALOG);
  for (const requestId of [0, 1]) {
    wire.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
  }
  await wire.ask(ping);
  release();
  const { replies, code } = await wire.end();
  assert.deepEqual([replies.map(({ id }) => id), code], [[2], 0]);
  assert.equal(answerOf(replies[0].result).catalog.source, "network");
});

testEachProgram(
  "others are answered during a long call, which can be cancelled",
  async (program) => {
    await using wire = openWire(withArgs(program, "--offline"));
    await wire.call("match_error", { text: "The catalog is open after this." });
    const lines = Array.from(
      { length: 60_000 },
      (_, n) => `bash: local x${n}=$(f) hides the error`,
    );
    const text = lines.join("\n");
    wire.send(toolCall(0, "match_error", { text }));
    assert.equal((await wire.ask(toolCall(1, "list_recipes", {}))).id, 1);
    assert.equal((await wire.ask(request(2, "ping"))).id, 2);
    wire.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 0 } });
    assert.deepEqual(await wire.end(), { replies: [], code: 0, stderr: "" });
  },
);

testEachProgram("a cancelled call does not hold up the exit", async (program) => {
  await using site = startSite();
  site.hold(CATALOG);
  await using wire = online(program, site, "3600");
  wire.send(toolCall(1, "list_recipes"));
  await site.requested(CATALOG);
  wire.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } });
  assert.deepEqual(await wire.end(), { replies: [], code: 0, stderr: "" });
});

testEachProgram("when stdout closes, it leaves quietly", async (program) => {
  await using wire = offline(program);
  await wire.ask(ping);
  wire.child.stdout.destroy();
  const keepAsking = setInterval(() => wire.send(ping), 20);
  const exit = await wire.exit().finally(() => clearInterval(keepAsking));
  assert.deepEqual(exit, { code: 0, stderr: "" });
});

testEachProgram("null params and an empty cursor mean absent", async (program) => {
  await using wire = offline(program);
  for (
    const method of [
      "ping",
      "tools/list",
      "prompts/list",
      "resources/list",
      "resources/templates/list",
    ]
  ) {
    const { result } = await wire.ask(request(1, method));
    assert.ok(result, method);
    for (const params of [null, { cursor: "" }, { cursor: null }]) {
      assert.deepEqual((await wire.ask(request(1, method, params))).result, result);
    }
  }
});

testEachProgram(
  "a batch is answered under 2025-03-26, and refused under the others",
  async (program) => {
    await using wire = offline(program);
    const notification = { jsonrpc: "2.0", method: "notifications/initialized" };
    await wire.ask(initialize("2025-03-26"));
    wire.send([notification]);
    const replies = await wire.ask([
      toolCall(1, "list_recipes"),
      notification,
      7,
      request(2, "nothing"),
      ping,
    ]);
    assert.deepEqual(
      replies.map(({ id, error }) => [id, error?.code]),
      [[1, undefined], [undefined, -32600], [2, -32601], ["ping", undefined]],
    );
    for (const batch of [[], Array(101).fill(ping)]) {
      assert.match(
        (await wire.ask(batch)).error.message,
        /1 to 100/,
      );
    }
    await wire.ask(initialize("2025-06-18"));
    assert.equal((await wire.ask([ping])).error.code, -32600);
  },
);

// As Claude Desktop does: it loads the bundle into its own Node, and feeds it from another stream.
const EMBEDDING_HOST = `
  const feed = new (require("node:stream").PassThrough)();
  for (const name of ["on", "once", "read", "pause", "resume", "removeListener", "destroy"]) {
    process.stdin[name] = feed[name].bind(feed);
  }
  const [, bundle, ...lines] = process.argv.splice(0);
  process.argv.push("node", "bundle", "--offline");
  setInterval(() => lines.length ? feed.write(lines.shift() + "\\n") : feed.end(), 50);
  setTimeout(() => process.exit(3), 60_000);
  import(bundle);`;
testUnless(BUNDLE.skip, "Node bundle: it serves a host that rebinds stdin", async () => {
  const lines = [1, 2, 3].map((id) => JSON.stringify(request(id, "ping")));
  const args = ["-e", EMBEDDING_HOST, pathToFileURL(BUNDLE.args[0]).href, ...lines];
  const { code, stdout } = await run({ command: BUNDLE.command, args });
  assert.deepEqual([code, stdout.trim().split("\n").map((line) => JSON.parse(line).id)], [0, [
    1,
    2,
    3,
  ]]);
});
