<testsuites id="" name="" tests="12" failures="12" skipped="0" errors="0" time="12.805273">
<testsuite name="p.spec.js" timestamp="2026-12-29T11:22:57.732Z" hostname="host" tests="12" failures="12" skipped="0" time="0.198" errors="0">
<testcase name="w1" classname="p.spec.js" time="0.017">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-w1/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  p.spec.js:4:1 › w1 ───────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: "ledger W1 is locked"
    Received: "ledger x is locked"

      3 | const say = (n) => `ledger ${n} is locked`;
      4 | test("w1", () => {
    > 5 |   expect(say("x")).toBe("ledger W1 is locked");
        |                    ^
      6 | });
      7 | test("g1", () => {
      8 |   expect(say("G1")).toBe("all is well");
        at /srv/shop/p.spec.js:5:20

    Error Context: test-results/p-w1/error-context.md
]]>
</failure>
</testcase>
<testcase name="g1" classname="p.spec.js" time="0.014">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g1/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  p.spec.js:7:1 › g1 ───────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: "all is well"
    Received: "ledger G1 is locked"

       6 | });
       7 | test("g1", () => {
    >  8 |   expect(say("G1")).toBe("all is well");
         |                     ^
       9 | });
      10 | test("w2", () => {
      11 |   expect(say("x")).toContain("ledger W2 is locked");
        at /srv/shop/p.spec.js:8:21

    Error Context: test-results/p-g1/error-context.md
]]>
</failure>
</testcase>
<testcase name="w2" classname="p.spec.js" time="0.011">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-w2/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toContain(expected) // indexOf" type="expect.toContain">
<![CDATA[  p.spec.js:10:1 › w2 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toContain(expected) // indexOf

    Expected substring: "ledger W2 is locked"
    Received string:    "ledger x is locked"

       9 | });
      10 | test("w2", () => {
    > 11 |   expect(say("x")).toContain("ledger W2 is locked");
         |                    ^
      12 | });
      13 | test("g2", () => {
      14 |   expect(say("G2")).toContain("all is well");
        at /srv/shop/p.spec.js:11:20

    Error Context: test-results/p-w2/error-context.md
]]>
</failure>
</testcase>
<testcase name="g2" classname="p.spec.js" time="0.009">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g2/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toContain(expected) // indexOf" type="expect.toContain">
<![CDATA[  p.spec.js:13:1 › g2 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toContain(expected) // indexOf

    Expected substring: "all is well"
    Received string:    "ledger G2 is locked"

      12 | });
      13 | test("g2", () => {
    > 14 |   expect(say("G2")).toContain("all is well");
         |                     ^
      15 | });
      16 | test("w3", () => {
      17 |   expect({ id: 1, error: say("x") }).toEqual({ id: 1, error: "ledger W3 is locked" });
        at /srv/shop/p.spec.js:14:21

    Error Context: test-results/p-g2/error-context.md
]]>
</failure>
</testcase>
<testcase name="w3" classname="p.spec.js" time="0.012">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-w3/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toEqual(expected) // deep equality" type="expect.toEqual">
<![CDATA[  p.spec.js:16:1 › w3 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toEqual(expected) // deep equality

    - Expected  - 1
    + Received  + 1

      Object {
    -   "error": "ledger W3 is locked",
    +   "error": "ledger x is locked",
        "id": 1,
      }

      15 | });
      16 | test("w3", () => {
    > 17 |   expect({ id: 1, error: say("x") }).toEqual({ id: 1, error: "ledger W3 is locked" });
         |                                      ^
      18 | });
      19 | test("g3", () => {
      20 |   expect({ id: 1, error: say("G3") }).toEqual({ id: 1, error: "all is well" });
        at /srv/shop/p.spec.js:17:38

    Error Context: test-results/p-w3/error-context.md
]]>
</failure>
</testcase>
<testcase name="g3" classname="p.spec.js" time="0.015">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g3/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toEqual(expected) // deep equality" type="expect.toEqual">
<![CDATA[  p.spec.js:19:1 › g3 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toEqual(expected) // deep equality

    - Expected  - 1
    + Received  + 1

      Object {
    -   "error": "all is well",
    +   "error": "ledger G3 is locked",
        "id": 1,
      }

      18 | });
      19 | test("g3", () => {
    > 20 |   expect({ id: 1, error: say("G3") }).toEqual({ id: 1, error: "all is well" });
         |                                       ^
      21 | });
      22 | test("w4", () => {
      23 |   expect(() => { throw new Error(say("x")); }).toThrow("ledger W4 is locked");
        at /srv/shop/p.spec.js:20:39

    Error Context: test-results/p-g3/error-context.md
]]>
</failure>
</testcase>
<testcase name="w4" classname="p.spec.js" time="0.024">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-w4/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toThrow(expected)" type="expect.toThrow">
<![CDATA[  p.spec.js:22:1 › w4 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toThrow(expected)

    Expected substring: "ledger W4 is locked"
    Received message:   "ledger x is locked"

          21 | });
          22 | test("w4", () => {
        > 23 |   expect(() => { throw new Error(say("x")); }).toThrow("ledger W4 is locked");
             |                        ^
          24 | });
          25 | test("g4", () => {
          26 |   expect(() => { throw new Error(say("G4")); }).toThrow("all is well");

          at p.spec.js:23:24
          at Object.<anonymous> (../../srv/shop/node_modules/playwright/lib/matchers/expect.js:11860:9)
          at invokeMatcher (../../srv/shop/node_modules/playwright/lib/matchers/expect.js:13398:20)

      21 | });
      22 | test("w4", () => {
    > 23 |   expect(() => { throw new Error(say("x")); }).toThrow("ledger W4 is locked");
         |                                                ^
      24 | });
      25 | test("g4", () => {
      26 |   expect(() => { throw new Error(say("G4")); }).toThrow("all is well");
        at /srv/shop/p.spec.js:23:48

    Error Context: test-results/p-w4/error-context.md
]]>
</failure>
</testcase>
<testcase name="g4" classname="p.spec.js" time="0.02">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g4/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toThrow(expected)" type="expect.toThrow">
<![CDATA[  p.spec.js:25:1 › g4 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toThrow(expected)

    Expected substring: "all is well"
    Received message:   "ledger G4 is locked"

          24 | });
          25 | test("g4", () => {
        > 26 |   expect(() => { throw new Error(say("G4")); }).toThrow("all is well");
             |                        ^
          27 | });
          28 | test("w5", () => {
          29 |   expect("one\n" + say("x") + "\ntwo").toBe("one\n" + "ledger W5 is locked" + "\ntwo");

          at p.spec.js:26:24
          at Object.<anonymous> (../../srv/shop/node_modules/playwright/lib/matchers/expect.js:11860:9)
          at invokeMatcher (../../srv/shop/node_modules/playwright/lib/matchers/expect.js:13398:20)

      24 | });
      25 | test("g4", () => {
    > 26 |   expect(() => { throw new Error(say("G4")); }).toThrow("all is well");
         |                                                 ^
      27 | });
      28 | test("w5", () => {
      29 |   expect("one\n" + say("x") + "\ntwo").toBe("one\n" + "ledger W5 is locked" + "\ntwo");
        at /srv/shop/p.spec.js:26:49

    Error Context: test-results/p-g4/error-context.md
]]>
</failure>
</testcase>
<testcase name="w5" classname="p.spec.js" time="0.011">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-w5/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  p.spec.js:28:1 › w5 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    - Expected  - 1
    + Received  + 1

      one
    - ledger W5 is locked
    + ledger x is locked
      two

      27 | });
      28 | test("w5", () => {
    > 29 |   expect("one\n" + say("x") + "\ntwo").toBe("one\n" + "ledger W5 is locked" + "\ntwo");
         |                                        ^
      30 | });
      31 | test("g5", () => {
      32 |   expect("one\n" + say("G5") + "\ntwo").toBe("one\n" + "all is well" + "\ntwo");
        at /srv/shop/p.spec.js:29:40

    Error Context: test-results/p-w5/error-context.md
]]>
</failure>
</testcase>
<testcase name="g5" classname="p.spec.js" time="0.033">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g5/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  p.spec.js:31:1 › g5 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    - Expected  - 1
    + Received  + 1

      one
    - all is well
    + ledger G5 is locked
      two

      30 | });
      31 | test("g5", () => {
    > 32 |   expect("one\n" + say("G5") + "\ntwo").toBe("one\n" + "all is well" + "\ntwo");
         |                                         ^
      33 | });
      34 | test("g6", () => {
      35 |   expect(say("G6")).not.toBe("ledger G6 is locked");
        at /srv/shop/p.spec.js:32:41

    Error Context: test-results/p-g5/error-context.md
]]>
</failure>
</testcase>
<testcase name="g6" classname="p.spec.js" time="0.018">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g6/error-context.md]]
]]>
</system-out>
<failure message="expect(received).not.toBe(expected) // Object.is equality" type="expect.not.toBe">
<![CDATA[  p.spec.js:34:1 › g6 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).not.toBe(expected) // Object.is equality

    Expected: not "ledger G6 is locked"

      33 | });
      34 | test("g6", () => {
    > 35 |   expect(say("G6")).not.toBe("ledger G6 is locked");
         |                         ^
      36 | });
      37 | test("g7", () => {
      38 |   expect(say("G7")).not.toContain("ledger G7 is locked");
        at /srv/shop/p.spec.js:35:25

    Error Context: test-results/p-g6/error-context.md
]]>
</failure>
</testcase>
<testcase name="g7" classname="p.spec.js" time="0.014">
<system-out>
<![CDATA[
[[ATTACHMENT|test-results/p-g7/error-context.md]]
]]>
</system-out>
<failure message="expect(received).not.toContain(expected) // indexOf" type="expect.not.toContain">
<![CDATA[  p.spec.js:37:1 › g7 ──────────────────────────────────────────────────────────────────────────────

    Error: expect(received).not.toContain(expected) // indexOf

    Expected substring: not "ledger G7 is locked"
    Received string:        "ledger G7 is locked"

      36 | });
      37 | test("g7", () => {
    > 38 |   expect(say("G7")).not.toContain("ledger G7 is locked");
         |                         ^
      39 | });
      40 |
        at /srv/shop/p.spec.js:38:25

    Error Context: test-results/p-g7/error-context.md
]]>
</failure>
</testcase>
</testsuite>
</testsuites>