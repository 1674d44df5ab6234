// @ts-nocheck: tests have no type annotations.
// For each bug, a few lines that hit it. They are run as they are, then with the workaround, then
// with the check in `confirm`; both of those are taken from the notes, so that they cannot drift.
import { NOTES } from "../support/examples.ts";

/** The `code spans` in one field of a bug's notes. */
function spans(slug, field) {
  return [...NOTES.get(slug)[field].matchAll(/`([^`]+)`/g)].map(([, code]) => code);
}

function bug(slug, describe) {
  return { slug, ...describe(spans(slug, "workaround"), spans(slug, "confirm")) };
}

const python = (source) => ({ files: { "app.py": source }, command: "python app.py" });
const bash = (source) => ({ files: { "job.sh": source }, command: "bash job.sh" });
const ruby = (source) => ({ files: { "app.rb": source }, command: "ruby app.rb" });
const php = (source) => ({ files: { "app.php": source }, command: "php app.php" });
const node = (source) => ({ files: { "app.mjs": source }, command: "node app.mjs" });

const sqlite = (opening, rest = "") =>
  python(`import sqlite3
${opening}
db.executescript("create table shelf(id integer primary key); create table book(s references shelf);")
${
    rest || `try:
    db.execute("insert into book values (7)")
except sqlite3.IntegrityError:
    print("refused")
else:
    raise AssertionError("an orphan row was accepted")`
  }`);
const SQLITE_BUG =
  'db = sqlite3.connect(":memory:", autocommit=False)\ndb.execute("PRAGMA foreign_keys = ON")';

const ZONES = {
  "2026-03-11 14:32 UTC-4": "-0400",
  "2026-03-11 14:32 JST+9": "+0900",
  "Mon Feb 03 2025 10:30:00 GMT+0100": "+0100",
  "2018-06-03T06:38:25Z-0700": "-0700",
  "01-JAN-2020 10:00 PM-04:00": "-0400",
  "2020-01-01 10:00:00+05:30": "+0530",
};
const dateutil = (parse) =>
  python(`import re
from dateutil import parser
for text, offset in ${JSON.stringify(ZONES)}.items():
    got = ${parse}
    assert got.strftime("%z") == offset, f"{text} gave {got}"
print("all agree")`);

const lark = (grammar, options) =>
  python(`import faulthandler
from lark import Lark
faulthandler.dump_traceback_later(3, exit=True)
print(Lark('${grammar}', ${options}).parse("aa").data)`);

const numpy = (
  middle,
  rest = "assert not (x < y < z and x > z), 'the order is not transitive'\nprint('in order')",
) =>
  python(`import numpy as np
value = np.timedelta64(2)
x, y, z = np.timedelta64(1, "ms"), ${middle}, np.timedelta64(5, "ns")
${rest}`);

const pandas = (frame, rest = 'print(df["a"].str.lower().tolist())') =>
  python(`import pandas as pd\nvalues = []\ndf = ${frame}\n${rest}`);

const simpleXml = (read) =>
  php(`<?php
$xml = simplexml_load_string('<?first no?><page><p><?hint wide?></p></page>');
var_dump(${read.replace("$path", "'//p/processing-instruction()'")});`);

const fragments = (rest) => ruby(`a = '\\p{Greek}'\nb = '\\p{Latin}'.encode("US-ASCII")\n${rest}`);

const sympy = (rest) => python(`from sympy import Q, Symbol, ask, oo\na = Symbol("a")\n${rest}`);

const release = (assignment) =>
  bash(`#!/bin/bash
set -e
cmd() { cat VERSION; }
publish() {
  ${assignment}
  echo "published app-$x"
}
publish`);

const withNotes = (line) =>
  bash(`mkdir -p docs && echo text > "docs/my notes.txt" && cd docs
${line}`);

const whileLocked = (line) =>
  bash(`mkfifo held
flock -x FILE -c 'printf half > FILE; echo > held; sleep 1; echo " and the rest" >> FILE' &
read -r < held
${line}
echo " (exit $?)"
wait`);

const whileHeld = (holder, line) =>
  bash(`echo text > FILE
${holder} &
while flock -n FILE true; do sleep 0.05; done
${line}
flock -n FILE echo after waiting || echo at once
wait`);

const dates = (option) =>
  node(`for (const dateStyle of ["full", "long", "medium"]) {
  const format = new Intl.DateTimeFormat("en-US", { dateStyle, timeZone: "UTC", ${option} });
  console.log({ heading: format.format(Date.UTC(2025, 2, 14)) });
}`);

const rust = (plus, command = "cargo run --quiet --offline") => ({
  files: {
    "Cargo.toml":
      '[package]\nname = "app"\nversion = "0.0.0"\n[dependencies]\nregex = { version = "1", default-features = false, features = ["std"] }\n',
    "src/main.rs": `fn spans(pattern: &str) -> Vec<std::ops::Range<usize>> {
    regex::Regex::new(pattern).unwrap().find_iter("a\\naaa").map(|m| m.range()).collect()
}
fn main() {
    assert_eq!(spans("${plus}"), spans("(?m)(^|a)(^|a)*"), "the matches differ");
    println!("the same");
}`,
  },
  command,
});

/** Two sessions add 1 to one row. Each sleeps after it has read, so that they overlap. */
const twoSessions = (sql) =>
  bash(
    `psql -qc 'set client_min_messages = error; drop table if exists t; create table t as select 0 n'
add() { psql -qAt -v ON_ERROR_STOP=1 > /dev/null <<'SQL'
${sql}
SQL
}
add & add; wait
psql -qAtc "select 'concurrent updates: 2, counter: ' || n || case n when 2 then '' else ' (wrong)' end from t"`,
  );
const readThenWrite = (lock) =>
  `SELECT n FROM t ${lock} \\gset\nSELECT pg_sleep(1);\nUPDATE t SET n = :n + 1;`;

// The pause between the read and the write makes the loss certain, even on one core.
const counter = (type, increment, flags = "") => ({
  files: {
    "count.c": `#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>
static ${type} counter;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static long slowly(long n) { usleep(20000); return n; }
static void *work(void *unused) {
  for (int i = 0; i < 10; i++) { ${increment} }
  return unused;
}
int main(void) {
  pthread_t a, b;
  pthread_create(&a, 0, work, 0); pthread_create(&b, 0, work, 0);
  pthread_join(a, 0); pthread_join(b, 0);
  printf("counter: %ld, expected 20\\n", (long) counter);
}`,
  },
  // ThreadSanitizer cannot map its memory under the address randomization of newer kernels.
  command: `cc ${flags} -pthread count.c -o count && setarch -R ./count`,
});
const RACY = "counter = slowly(counter) + 1;";

/** The same, on another release than the one on the PATH. */
const on = (release, program) => ({
  ...program,
  command: `"$RELEASES/${release}/bin/"${program.command}`,
});

/**
 * Each run is [program, what its output must match]. `found` is for the bug's code and output.
 * `facts` are runs that bear out the rest: a limit of the advice, a look-alike that `confirm` must
 * not say yes to, or another release.
 */
export const CASES = [
  bug("cpython-137205", ([connect, pragma, restore], [check]) => ({
    found: "likely",
    bug: [sqlite(SQLITE_BUG), /orphan row/],
    workarounds: [[
      sqlite(
        `connection = db = sqlite3.connect(":memory:", ${connect})\ndb.execute("${pragma}")\n${restore}`,
      ),
      /^refused/,
    ]],
    confirm: [sqlite(SQLITE_BUG, `connection = db\n${check}`), /^False \(0,\)$/],
    facts: [
      [
        sqlite(
          'connection = db = sqlite3.connect(":memory:")',
          `db.execute("insert into shelf values (1)")\ndb.execute("${pragma}")\n${check}`,
        ),
        /^-1 \(0,\)$/,
      ],
      [
        on("newest", sqlite(`import sys\nprint(sys.version)\n${SQLITE_BUG}`)),
        /3\.15\.1[^]*orphan|orphan[^]*3\.15\.1/,
      ],
    ],
    neighbors: [[sqlite('db = sqlite3.connect(":memory:")'), /orphan row/]],
  })),
  bug("dateutil-1478", ([parse], [check]) => ({
    found: "likely",
    bug: [dateutil("parser.parse(text)"), /UTC-4 gave .*\+04:00/],
    workarounds: [[dateutil(parse), /^all agree/]],
    confirm: [
      python(`from dateutil import parser\ntext = "10:00 JST+9"\nprint(${check})`),
      /^-0900$/,
    ],
    neighbors: [[
      python('from dateutil import parser\nparser.parse("10:00 (UTC+3 Moscow time)")'),
      /ParserError/,
    ]],
  })),
  bug("lark-1585", ([rewritten, grammar, earley], [check]) => ({
    found: "likely",
    bug: [lark(grammar, 'parser="lalr"'), /Timeout/],
    workarounds: [[lark(rewritten, 'parser="lalr"'), /^start$/], [
      lark(grammar, earley),
      /^start$/,
    ]],
    confirm: [lark(grammar, check), /^start$/],
    facts: [
      [lark(grammar.replace(".1", ""), 'parser="lalr"'), /GrammarError/],
      [lark('start: "a" | start "a"', 'parser="lalr"'), /^start$/],
    ],
    neighbors: [[lark(grammar.replace(".1", ""), 'parser="lalr"'), /GrammarError/]],
  })),
  bug("numpy-28287", ([withUnit, converted], [check]) => ({
    found: "likely",
    bug: [numpy("value"), /not transitive/],
    workarounds: [[numpy(withUnit), /in order/], [numpy(converted), /in order/]],
    confirm: [numpy("value", `print(${check})`), /'generic', 1/],
    facts: [[numpy("np.timedelta64(0)"), /in order/], [numpy('np.timedelta64("NaT")'), /in order/]],
    neighbors: [[
      python('import numpy as np\nnp.timedelta64(1, "Y") < np.timedelta64(9, "D")'),
      /TypeError/,
    ]],
  })),
  bug("pandas-56679", (frames, [check]) => ({
    found: "possible",
    bug: [pandas('pd.DataFrame({"a": values})'), /Can only use \.str accessor/],
    workarounds: frames.map((frame) => [pandas(frame), /^\[\]$/]),
    confirm: [pandas('pd.DataFrame({"a": values})', `print(${check})`), /^0 a +float64/],
    facts: [
      [pandas('pd.DataFrame({"a": [float("nan")]})', `print(${check})`), /^1 a +float64/],
      [pandas('pd.DataFrame({"n": [1]}, dtype=object)', "print(df.dtypes)"), /^n +object/],
    ],
    neighbors: [[pandas('pd.DataFrame({"a": [1, 2]})'), /Can only use \.str accessor/]],
  })),
  bug("php-12167", ([viaDom], [check]) => ({
    found: "likely",
    bug: [
      simpleXml("(string) ($xml->xpath($path)[0] ?? '')"),
      /string\(0\)/,
    ],
    workarounds: [[simpleXml(viaDom), /"wide"/]],
    confirm: [simpleXml(check), /"wide"/],
    facts: [
      [simpleXml(`@${check.replace("$path", "'//q/processing-instruction()'")}`), /^NULL$/],
      [on("fixed-php", simpleXml("(string) $xml->xpath($path)[0]")), /"wide"/],
    ],
    neighbors: [[simpleXml("(string) $xml->missing"), /string\(0\)/]],
  })),
  bug("regex-779", ([, pattern], [writtenOut, repeated, check]) => ({
    found: "likely",
    facts: [[rust(writtenOut), /^the same$/]],
    bug: [rust(repeated), /the matches differ/],
    workarounds: [[rust(pattern), /^the same$/]],
    confirm: [rust(pattern, `${check} --offline`), /^regex v1\.7\./m],
    neighbors: [[rust("a(?!b)"), /look-around/]],
  })),
  bug("ruby-21709", ([build, encode], [check]) => ({
    found: "likely",
    bug: [fragments("p /#{a}#{b}/"), /RegexpError/],
    workarounds: [
      [fragments(`p ${build}.match?("αb")`), /^true$/],
      [fragments(`p(/#{a${encode}}#{b${encode}}/.match?("αb"))`), /^true$/],
    ],
    confirm: [fragments(`p(${check})`), /UTF-8.*US-ASCII/],
    facts: [[fragments(`Regexp.new(a)${encode}`), /NoMethodError/]],
    neighbors: [[ruby('a = "é".encode("ISO-8859-1")\nb = "é"\np(/#{a}#{b}/)'), /ISO-8859-1/]],
  })),
  bug("sympy-29413", ([finite, atInfinity], [check]) => ({
    found: "likely",
    bug: [sympy("print(ask(a + 1 > a, Q.extended_real(a)))"), /^True$/],
    workarounds: [[sympy(`print(ask(a + 1 > a, ${finite}), ${atInfinity})`), /^True False$/]],
    confirm: [sympy(`print(${check})`), /^False$/],
    facts: [[sympy("print(ask(Q.real(oo)), ask(Q.extended_real(oo)))"), /^False True$/]],
    neighbors: [[sympy("print(ask(Q.extended_real(a), Q.positive(a)))"), /^True$/]],
  })),
  bug("bash-local-shadows-exit", ([apart, , , constant, call, inherit], [check]) => ({
    found: "possible",
    bug: [release("local x=$(cmd)"), /published app-$/],
    workarounds: [apart, constant, `${inherit}; f() { ${apart}; echo on; }; ${call}`]
      .map((line) => [release(line), /No such file or directory$/]),
    confirm: [release(`local x=$(cmd)\n${check}`), /status 0/],
    facts: [
      [release(`f() { ${apart}; echo on; }; ${call}`), /published/],
      [release("readonly x; x=$(echo 1)"), /readonly variable/],
      ...["local -r x=$(cmd)", 'local x="${1:-$(cmd)}"'].flatMap((line) => [
        [release(`${line}\n${check}`), /status 0/],
        [{ ...release(line), command: "shellcheck -i SC2155 job.sh && echo silent" }, /^silent$/],
      ]),
    ],
    neighbors: [[release("x=$(cmd | tr a b)"), /published app-$/]],
  })),
  bug("find-xargs-whitespace", (pipelines, [check]) => ({
    found: "likely",
    bug: [withNotes("find . -type f | xargs cat"), /my: No such file/],
    workarounds: pipelines.map((line) => [withNotes(line.replace("cmd", "cat")), /^text$/]),
    confirm: [withNotes(check), /^\.\/my notes\.txt$/],
    facts: [
      [withNotes(`rm ./*; touch 'a\\b' $'c\\nd' "e'f" 'g"h' plain; ${check} -printf x`), /^xxxx$/],
      [withNotes(`rm ./*; ${pipelines[0].replace("cmd", "rm")}; echo $?`), /^0$/],
    ],
    neighbors: [[withNotes("find . -print0 | xargs -0 cat"), /Is a directory/]],
  })),
  bug("flock-is-advisory", ([waits, givesUp], [check]) => ({
    found: "possible",
    bug: [whileLocked("cat FILE"), /^half \(exit 0\)$/],
    workarounds: [[whileLocked(waits), /^half and the rest\n/], [
      whileLocked(givesUp),
      /^\(exit 1\)$/,
    ]],
    confirm: [whileHeld(check, "cat FILE"), /^text\nat once$/],
    facts: [[whileHeld(check, waits), /^text\nafter waiting$/]],
    neighbors: [[bash("flock -x 9"), /Bad file descriptor/]],
  })),
  bug("node-63041", ([gregory], [, check]) => ({
    found: "likely",
    bug: [dates('calendar: "iso8601"'), /^(?:.*'2025 {2}14.*\n?){3}$/],
    workarounds: [[dates(gregory), /^(?:.*Mar.*\n?){3}$/]],
    confirm: [bash(check), /^1970 {2}1$/],
    // Past the fix, but built on the system's ICU.
    facts: [
      [on("newest", { files: { unused: "" }, command: "node -v" }), /^v26\.10\./],
      [on("newest", { files: { unused: "" }, command: check }), /^1970 {2}1$/],
    ],
    neighbors: [[dates('calendar: "iso"+"-8"'), /RangeError/]],
  })),
  bug("postgres-lost-update", ([oneStatement, select], [check]) => ({
    found: "likely",
    bug: [twoSessions(`BEGIN;\n${readThenWrite("")}\nCOMMIT;`), /counter: 1/],
    workarounds: [
      [twoSessions(`BEGIN;\n${oneStatement};\nSELECT pg_sleep(1);\nCOMMIT;`), /counter: 2$/],
      [twoSessions(`BEGIN;\n${readThenWrite(select.split("…")[1])}\nCOMMIT;`), /counter: 2$/],
    ],
    // As the notes warn: outside a transaction, FOR UPDATE does not help.
    facts: [
      [twoSessions(readThenWrite("FOR UPDATE")), /counter: 1/],
      [bash(`psql -qAt -c 'BEGIN ISOLATION LEVEL SERIALIZABLE' -c '${check}'`), /^serializable$/],
    ],
    confirm: [bash(`psql -Atc '${check}'`), /^read committed$/],
    neighbors: [[
      twoSessions(`BEGIN ISOLATION LEVEL REPEATABLE READ;\n${readThenWrite("")}\nCOMMIT;`),
      /could not serialize/,
    ]],
  })),
  bug("lost-update", ([, atomicAdd, volatile], [sanitizer]) => ({
    found: "likely",
    bug: [counter("long", RACY), /counter: 1?\d,/],
    workarounds: [
      [
        counter("long", `pthread_mutex_lock(&lock); ${RACY} pthread_mutex_unlock(&lock);`),
        /counter: 20,/,
      ],
      [counter("_Atomic long", `${atomicAdd}(&counter, slowly(1));`), /counter: 20,/],
    ],
    facts: [
      [counter(`${volatile} long`, RACY), /counter: 1?\d,/],
      [counter("_Atomic long", RACY, `-g ${sanitizer}`), /^counter: 1?\d, expected 20$/],
    ],
    confirm: [counter("long", RACY, `-g ${sanitizer}`), /data race[^]*global 'counter'/],
    neighbors: [[counter("long", "pthread_mutex_lokc(&lock);"), /pthread_mutex_lokc/]],
  })),
];
