// @ts-nocheck: tests have no type annotations.
// Holds the notes to what real programs do. Not named as a test, so that only test:real runs it.
import assert from "node:assert/strict";
import { NOTES } from "../support/examples.ts";
import { worldTest } from "../support/world.ts";
import { CASES } from "./cases.ts";
import { outputOf, startPostgres } from "./tools.ts";

Deno.test("every bug with notes has a case", () => {
  assert.deepEqual(CASES.map(({ slug }) => slug).sort(), [...NOTES.keys()].sort());
});

for (const { slug, found, bug, workarounds, facts = [], confirm, neighbors } of CASES) {
  worldTest(`${slug}: real programs agree with the notes`, async ({ call }) => {
    await using postgres = slug.startsWith("postgres") ? await startPostgres() : undefined;
    /** Runs it, and gives what match_error makes of its code and output together. */
    const confidenceOf = async ([program, expected]) => {
      const output = await outputOf(program, postgres?.env);
      assert.match(output, expected);
      const text = `${Object.values(program.files).at(-1)}\n\n${output}`;
      const { findings } = await call("match_error", { text, brief: true });
      assert.deepEqual(
        findings.filter((one) => one.confidence === "likely" && one.slug !== slug),
        [],
      );
      return findings.find((one) => one.slug === slug)?.confidence;
    };

    assert.equal(await confidenceOf(bug), found);
    for (const run of [...workarounds, ...neighbors]) {
      assert.notEqual(await confidenceOf(run), "likely", JSON.stringify(run[0].files));
    }
    await confidenceOf(confirm);
    for (const run of facts) await confidenceOf(run);
  });
}
