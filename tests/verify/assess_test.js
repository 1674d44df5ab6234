import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FIXED_POSTGRES_RUN, verdictFile } from "../support/data.js";
import { holds } from "../support/property.js";
import { worldTest } from "../support/world.js";

const POSTGRES = "postgres-lost-update";
// Written out again here, so that a slip in the notes fails a test.
const FIXED = {
  "php-12167": { xpath_count: 1, pi_text: " hello\n" },
  "bash-local-shadows-exit": { status_bare_assignment: 1, status_local_assignment: 1 },
  "find-xargs-whitespace": { naive_found_file: true, nul_found_file: true },
  "flock-is-advisory": { exclusive_lock_held: true, cat_read_locked_file: false },
  "node-63041": { expected_substring: "September" },
  [POSTGRES]: { actual_final: 2 },
};

function runOf(slug, changes = {}, exit_code = slug === "php-12167" ? 0 : 1) {
  const result = {
    version: "1",
    ...FIXED[slug],
    ...slug !== "php-12167" && { reproduced: false },
    ...changes,
  };
  return { exit_code, stdout: `a log line with a { brace\n${JSON.stringify(result, null, 2)}\n` };
}

async function assessed(call, slug, branch_verdict) {
  return (await call("verify_branch_fix", { slug, branch_verdict })).assessment;
}

worldTest("a run is fixed for its own recipe, and for no other", async ({ call, site }) => {
  for (const own of Object.keys(FIXED)) {
    for (const { slug } of site.recipes) {
      const { outcome } = await assessed(call, slug, runOf(own));
      assert.deepEqual([own, slug, outcome], [own, slug, slug === own ? "fixed" : "inconclusive"]);
    }
  }
});

worldTest("a run with the buggy values still reproduces", async ({ call }) => {
  const runs = [
    ["php-12167", runOf("php-12167", { pi_text: "" })],
    [POSTGRES, runOf(POSTGRES, { actual_final: 1, reproduced: true }, 0)],
    ["otter-7", verdictFile()],
  ];
  for (const [slug, run] of runs) {
    assert.equal((await assessed(call, slug, run)).outcome, "still_reproduces");
  }
});

const printed = (stdout, exit_code = 1) => ({ exit_code, stdout });
const tagged = (image_tag, slug = POSTGRES) =>
  verdictFile({ ...runOf(slug), verdict: "unreproduced", image_tag });
const BROKEN = [
  [POSTGRES, runOf(POSTGRES, {}, 125), /Docker failed/],
  [POSTGRES, runOf(POSTGRES, {}, 126), /not runnable/],
  [POSTGRES, runOf(POSTGRES, {}, 127), /not found/],
  [POSTGRES, runOf(POSTGRES, {}, 137), /killed by signal 9/],
  [POSTGRES, runOf(POSTGRES, {}, 2), /exit code is 2, not 1/],
  [POSTGRES, runOf(POSTGRES, {}, 0), /exit code is 0, not 1/],
  [POSTGRES, runOf(POSTGRES, { actual_final: 0 }), /actual_final is 0, not 2/],
  [POSTGRES, runOf(POSTGRES, { actual_final: "2" }), /actual_final is "2", not 2/],
  [POSTGRES, runOf(POSTGRES, { actual_final: undefined }), /actual_final is missing/],
  [POSTGRES, runOf(POSTGRES, { reproduced: true }), /shows the bug, but .* exit 1/],
  [POSTGRES, printed(`${FIXED_POSTGRES_RUN.stdout}Segmentation fault\n`), /no result/],
  [POSTGRES, printed('{"reproduced": false, "inner": {"actual_final": 2}}'), /is missing/],
  [
    POSTGRES,
    printed('{"cut": true, "inner": {"actual_final": 2, "reproduced": false}'),
    /no result/,
  ],
  [POSTGRES, runOf("node-63041"), /another recipe, node-63041/],
  [POSTGRES, tagged("ghcr.io/me/vivarium-node-63041:fix"), /names another recipe, node-63041/],
  [POSTGRES, tagged("ghcr.io/me/vivarium-lost-update:fix"), /names another recipe, lost-update/],
  ["php-12167", tagged("layer1:heron-1:abc", "php-12167"), /names another recipe, heron-1/],
  ["php-12167", printed("Parse error: syntax error", 255), /no result/],
  ["php-12167", printed("{}", 0), /xpath_count is missing/],
  ["php-12167", runOf("php-12167", {}, 1), /exit code is 1, not 0/],
  ["node-63041", printed(""), /no result/],
  [
    "bash-local-shadows-exit",
    runOf("bash-local-shadows-exit", { status_bare_assignment: 0 }),
    /is 0/,
  ],
  ["find-xargs-whitespace", runOf("find-xargs-whitespace", { nul_found_file: false }), /is false/],
  ["flock-is-advisory", runOf("flock-is-advisory", { exclusive_lock_held: false }), /is false/],
  ["otter-7", printed('{"reproduced": false}'), /fixed values of otter-7 are not known/],
];
worldTest(
  "a crashed, killed, broken or foreign run is inconclusive, and says why",
  async ({ call }) => {
    for (const [slug, run, cause] of BROKEN) {
      const { outcome, reason } = await assessed(call, slug, run);
      assert.equal(outcome, "inconclusive", JSON.stringify(run));
      assert.match(reason, cause);
    }
  },
);

worldTest("a fixed run is read as people pass it", async ({ call }) => {
  const { stdout } = FIXED_POSTGRES_RUN;
  const text = JSON.stringify(tagged(`ghcr.io/me/vivarium-${POSTGRES}:fix`), null, 2);
  const forms = [
    text,
    `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
    `\`\`\`json\n${text}\n\`\`\``,
    text.replaceAll(" ", "\u00a0"),
    tagged("me/pg-lost-update"),
    printed(stdout, "1"),
    printed(stdout.replaceAll("\n", "\r\n")),
    printed(`\x1b[32m${stdout}\x1b[0m\n`),
    printed(`{"reproduced": true}\n${"log }\n".repeat(100_000)}${stdout}`),
    runOf(POSTGRES, { detail: 'a "} {" \\', nested: { a: [{}] } }),
  ];
  for (const form of forms) assert.equal((await assessed(call, POSTGRES, form)).outcome, "fixed");
});

worldTest("only one exit code makes fixed values a fix", async ({ call }) => {
  for (let code = -1; code <= 256; code++) {
    const { outcome } = await assessed(call, POSTGRES, runOf(POSTGRES, {}, code));
    assert.equal(outcome === "fixed", code === 1);
  }
});

worldTest(
  "whatever is logged before the result, it is found; cut short, it is not",
  async ({ call }) => {
    const result = FIXED_POSTGRES_RUN.stdout.trimEnd();
    const log = fc.string({ unit: fc.constantFrom(...'{}[]",:\\ \nab') });
    await holds(200, log, fc.nat(result.length - 1), async (before, kept) => {
      assert.equal(
        (await assessed(call, POSTGRES, printed(`${before}\n${result}`))).outcome,
        "fixed",
      );
      const cut = printed(`${before}\n${result.slice(0, kept)}`);
      assert.equal((await assessed(call, POSTGRES, cut)).outcome, "inconclusive");
    });
  },
);

worldTest("what is neither a verdict file nor a run is refused by name", async ({ refusal }) => {
  const cases = [
    ["unreproduced", /not valid JSON/],
    ["[]", /not a JSON object/],
    [{ verdict: "unreproduced" }, /exit_code is missing/],
    [{ exit_code: 1 }, /stdout is missing/],
    [{ exit_code: null, stdout: "" }, /exit_code is null/],
    [verdictFile({ contract: "v2" }), /contract is "v2"/],
    [7, /branch_verdict 7/],
  ];
  for (const [branch_verdict, cause] of cases) {
    const error = await refusal("verify_branch_fix", { slug: POSTGRES, branch_verdict });
    assert.match(error, /branch_verdict/);
    assert.match(error, cause);
  }
});
