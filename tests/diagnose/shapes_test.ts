// @ts-nocheck: tests have no type annotations.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { diagnoserWith, NOTES } from "../support/examples.ts";
import { holds } from "../support/property.ts";

const diagnose = diagnoserWith(NOTES);
const likelyIn = async (text) =>
  (await diagnose(text)).filter(({ confidence }) => confidence === "likely").map((
    { slug, line },
  ) => [slug, line]);

const name = fc.stringMatching(/^[A-Z][a-z]{2,8}$/);
const folders = fc.array(name, { maxLength: 8 });
const complaint = fc.constantFrom(
  (path) => `rm: cannot remove '${path}': No such file or directory`,
  (path) => `cp: cannot stat ‘${path}’: No such file or directory`,
  (path) => `grep: ${path}: No such file or directory`,
  (path) => `Can't open ${path}: No such file or directory.`,
  (path) => `rm: '${path}' を削除できません: そのようなファイルやディレクトリはありません`,
);
const pipeline = (say, paths) => ["$ find . -type f | xargs tool", ...paths.map(say)].join("\n");

Deno.test("a path that was split at a blank is seen, however deep it is", async () => {
  await holds(
    100,
    complaint,
    folders,
    name,
    name,
    folders,
    async (say, above, first, second, below) => {
      const pieces = [[".", ...above, first].join("/"), `${[second, ...below].join("/")}.txt`];
      assert.deepEqual(await likelyIn(pipeline(say, pieces)), [["find-xargs-whitespace", 1]]);
    },
  );
});

Deno.test("two whole paths that are missing are no split path", async () => {
  const root = fc.constantFrom("./", "/srv/", "src/", "");
  await holds(100, complaint, root, folders, folders, async (say, root, one, other) => {
    const paths = [[...one, "a.txt"], [...other, "b.txt"]].map((parts) => root + parts.join("/"));
    assert.deepEqual(await likelyIn(pipeline(say, paths)), []);
  });
});

Deno.test("an offset counts only when it is printed as the negative of the written one", async () => {
  const hours = fc.integer({ min: -12, max: 12 });
  const signed = (number, width) =>
    (number < 0 ? "-" : "+") + String(Math.abs(number)).padStart(width, "0");
  const print = fc.constantFrom(
    (offset) => `2024-03-01 10:00:00${signed(offset, 2)}:00`,
    (offset) => `datetime.datetime(2024, 3, 1, 10, 0, tzinfo=tzoffset(None, ${offset * 3600}))`,
  );
  await holds(100, hours, hours, print, async (written, other, print) => {
    for (const printed of [-written, written, other]) {
      const call = `>>> dateutil.parser.parse("2024-03-01 10:00 GMT${signed(written, 1)}")`;
      const isFlipped = printed !== 0 && printed === -written;
      const expected = isFlipped ? [["dateutil-1478", 2]] : [];
      assert.deepEqual(await likelyIn(`${call}\n${print(printed)}`), expected);
    }
  });
});
