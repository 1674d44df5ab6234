// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import { readLines } from "../support/data.ts";
import { diagnoserWith, EXAMPLES, NOTES, RECIPES, satisfies } from "../support/examples.ts";

const diagnose = diagnoserWith(NOTES);

for (const example of EXAMPLES) {
  const { slug, want, name, text, isKnownMiss } = example;
  Deno.test(`${slug} is ${want.replace("_", " ")} for: ${name}${isKnownMiss ? " (a known miss)" : ""}`, async () => {
    const findings = await diagnose(text);
    assert.equal(satisfies(example, findings), !isKnownMiss, JSON.stringify(findings));
  });
}

for (const { id, want, slug, text } of readLines("pasted.jsonl")) {
  Deno.test(`the pasted text ${id} gets: ${want}`, async () => {
    const findings = await diagnose(text);
    const likely = findings.filter(({ confidence }) => confidence === "likely").map((one) =>
      one.slug
    );
    if (want === "nothing") assert.deepEqual(findings, []);
    else if (want === "not_likely") assert.deepEqual(likely, []);
    else if (want === "likely") assert.deepEqual(likely, [slug]);
    else {assert.ok(
        findings.some((one) => one.slug === slug) && likely.every((one) => one === slug),
      );}
  });
}

/** The notes, once without each message, each sign and each qualifier of a sign. */
function* withOneLeftOut(notes) {
  for (const message of notes.messages ?? []) {
    yield [message, { ...notes, messages: notes.messages.filter((other) => other !== message) }];
  }
  for (const role of ["subjects", "circumstances", "symptoms", "code", "against"]) {
    for (const name of Object.keys(notes[role] ?? {})) {
      const { [name]: sign, ...rest } = notes[role];
      yield [`${role}: ${name}`, { ...notes, [role]: rest }];
      for (const key of Object.keys(sign).filter((key) => key !== "any" && key !== "note")) {
        const signs = { ...notes[role], [name]: { ...sign, [key]: undefined } };
        yield [`${role}: ${name}: ${key}`, { ...notes, [role]: signs }];
      }
    }
  }
}

for (const { slug } of RECIPES) {
  const own = EXAMPLES.filter((example) => example.slug === slug && !example.isKnownMiss);

  Deno.test(`${slug} has examples of each kind, a workaround and a way to confirm it`, () => {
    for (const kind of ["likely", "possible", "not_likely"]) {
      assert.ok(own.some(({ want }) => want === kind), kind);
    }
    assert.ok(NOTES.get(slug).workaround && NOTES.get(slug).confirm);
  });

  Deno.test(`each sign and qualifier of ${slug} is needed by an example`, async () => {
    const needless = [];
    for (const [name, notes] of withOneLeftOut(NOTES.get(slug))) {
      if (await satisfyAll(own, diagnoserWith(new Map([[slug, notes]])))) needless.push(name);
    }
    assert.deepEqual(needless, []);
  });
}

async function satisfyAll(examples, diagnose) {
  for (const example of examples) {
    if (!satisfies(example, await diagnose(example.text))) return false;
  }
  return true;
}

Deno.test("a subject alone is nothing", async () => {
  const subjects = [...NOTES.values()].flatMap((notes) => Object.values(notes.subjects))
    .flatMap(({ any }) => any);
  for (const subject of [...subjects, ...RECIPES.map(({ project }) => project)]) {
    assert.deepEqual(await diagnose(`I have a question on ${subject} today`), [], subject);
  }
});
