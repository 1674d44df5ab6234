// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { worldTest } from "../support/world.ts";

worldTest("each prompt holds its argument and names its tool", async ({ client }) => {
  const { prompts } = await client.listPrompts();
  const signatures = prompts.map(({ name, arguments: [argument] }) => [name, argument.name]);
  assert.deepEqual(signatures, [["diagnose_error", "text"], ["verify_fix", "slug"], [
    "record_failure",
    "text",
  ]]);
  const written = async (name, args) =>
    (await client.getPrompt({ name, arguments: args })).messages[0].content.text;
  assert.match(await written("diagnose_error", { text: "$& boom" }), /match_error.*\n\$& boom$/s);
  assert.match(await written("verify_fix", { slug: "otter-7" }), /"otter-7".*branch_verdict/s);
});

worldTest("an unknown prompt, or one without its argument, is refused", async ({ client }) => {
  await assert.rejects(client.getPrompt({ name: "x" }), { code: -32602, message: /verify_fix/ });
  await assert.rejects(client.getPrompt({ name: "verify_fix" }), { message: /without slug/ });
});
