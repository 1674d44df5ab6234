// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readJson, RUBY_ERROR, SITE_COUNT } from "../support/data.ts";
import { worldTest } from "../support/world.ts";

worldTest("tools/list equals its golden copy (deno task docs renews it)", ({ tools }) => {
  assert.deepEqual(JSON.parse(JSON.stringify(tools)), readJson("tools_list.json"));
});

worldTest("there are exactly five tools, each titled and read-only", ({ tools }) => {
  assert.deepEqual(
    tools.map(({ name }) => name),
    ["list_recipes", "get_recipe", "lookup_verdict", "match_error", "verify_branch_fix"],
  );
  for (const { title, annotations } of tools) assert.ok(title && annotations.readOnlyHint);
});

function nodesOf(schema) {
  const children = [...Object.values(schema.properties ?? {}), schema.items].filter(Boolean);
  return [schema, ...children.flatMap(nodesOf)];
}

worldTest("no schema has anything that a client is known to refuse", ({ tools }) => {
  for (const { inputSchema, outputSchema } of tools) {
    for (const schema of [inputSchema, outputSchema]) {
      assert.equal(schema.type, "object");
      assert.doesNotMatch(JSON.stringify(schema), /"(\$schema|\$ref|\$defs|anyOf|oneOf|allOf)"/);
      for (const node of nodesOf(schema)) {
        assert.equal(typeof node.type, "string");
        assert.ok(!node.enum || node.type === "string");
        assert.equal(node.pattern ?? node.format, undefined);
        if (node.type === "integer") assert.ok("minimum" in node && "maximum" in node);
      }
    }
    for (const node of nodesOf(outputSchema)) assert.notEqual(node.additionalProperties, false);
    for (const [name, { description, minLength }] of Object.entries(inputSchema.properties)) {
      assert.ok(description, name);
      assert.ok(!minLength || inputSchema.required.includes(name), name);
    }
  }
});

worldTest("tools/list and the default answers are small", async ({ tools, attempt, site }) => {
  assert.ok(Buffer.byteLength(JSON.stringify({ tools })) <= 13 * 1024);
  for (const { description } of tools) assert.ok(description.length <= 1024);

  // As long as the real site's address, so that the links have their real size.
  const realSize = ({ content: [{ text }] }) =>
    Buffer.byteLength(text.replaceAll(site.origin, "https://aletheia-works.github.io"));
  site.recipes.pop();
  assert.ok(realSize(await attempt("list_recipes")) <= 10 * 1024);
  for (const { slug } of site.recipes) {
    for (const tool of ["get_recipe", "lookup_verdict", "verify_branch_fix"]) {
      assert.ok(realSize(await attempt(tool, { slug })) <= 10 * 1024);
    }
  }
  const text = `${site.recipes.map(({ project }) => project).join(" ")}\n${RUBY_ERROR}`;
  const matched = await attempt("match_error", { text });
  assert.equal(matched.structuredContent.matches.length, 10);
  assert.ok(realSize(matched) <= 12 * 1024);
});

worldTest("arguments may be missing or null", async ({ call }) => {
  for (const args of [undefined, null]) {
    assert.equal((await call("list_recipes", args)).count, SITE_COUNT);
  }
});

worldTest("an unknown tool is a protocol error that lists the tools", async ({ attempt }) => {
  await assert.rejects(attempt("toString"), { code: -32602, message: /list_recipes, get_recipe/ });
});

worldTest("the server's instructions name every tool", ({ client, tools }) => {
  assert.equal(client.getServerVersion().name, "vivarium-mcp");
  for (const { name } of tools) assert.ok(client.getInstructions().includes(name));
});

worldTest("an unexpected error is -32603, and its stack is logged", async (world) => {
  await assert.rejects(world.attempt("none"));
  assert.deepEqual(world.logged, []);
  world.context.site.catalog = () => Promise.reject(new TypeError("planted"));
  await assert.rejects(world.attempt("list_recipes"), { code: -32603 });
  assert.match(world.logged.join(), /tools\/call.*TypeError: planted\n +at /);
});
