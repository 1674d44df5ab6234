// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isPlain } from "../../src/known/plain.ts";
import { notesSchema } from "../../src/known/schema.ts";
import { PORT } from "../support/folder.ts";
import { holds } from "../support/property.ts";

const text = fc.oneof(
  fc.constantFrom(
    "a",
    " a",
    "a\nb",
    "<name> a",
    "… a",
    "--",
    "",
    "https://a.test/1",
    "é".repeat(61),
  ),
  fc.constantFrom(100, 101, 120, 121, 200, 201, 1000, 1001).map((length) => "a".repeat(length)),
);
const list = (item) => fc.array(item, { maxLength: 2 });
const value = fc.oneof(text, list(text), list(list(text)), fc.constantFrom(1, 2, true, null));
const field = fc.constantFrom(...Object.keys(notesSchema.unwrap().shape), "title", "toString");

Deno.test("notes that are plain pass the schema unchanged", async () => {
  let plain = 0;
  await holds(4000, field, value, (field, value) => {
    const json = { ...PORT, [field]: value };
    if (!isPlain(json)) return;
    plain++;
    assert.deepEqual(notesSchema.parse(json), json);
  });
  assert.ok(plain > 100, String(plain));
  assert.equal(isPlain({ messages: ["a"] }), false);
});
