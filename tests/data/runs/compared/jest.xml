<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="14" failures="14" errors="0" time="0.543">
  <testsuite name="undefined" errors="0" failures="14" skipped="0" timestamp="2026-12-29T11:22:54" time="0.284" tests="14">
    <testcase classname=" w1" name=" w1" time="0.005">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: &quot;ledger W1 is locked&quot;
Received: &quot;ledger x is locked&quot;
    at Object.toBe (/srv/shop/j.test.js:4:20)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g1" name=" g1" time="0.002">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: &quot;all is well&quot;
Received: &quot;ledger G1 is locked&quot;
    at Object.toBe (/srv/shop/j.test.js:7:21)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" w2" name=" w2" time="0.001">
      <failure>Error: expect(received).toContain(expected) // indexOf

Expected substring: &quot;ledger W2 is locked&quot;
Received string:    &quot;ledger x is locked&quot;
    at Object.toContain (/srv/shop/j.test.js:10:20)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g2" name=" g2" time="0.001">
      <failure>Error: expect(received).toContain(expected) // indexOf

Expected substring: &quot;all is well&quot;
Received string:    &quot;ledger G2 is locked&quot;
    at Object.toContain (/srv/shop/j.test.js:13:21)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" w3" name=" w3" time="0.008">
      <failure>Error: expect(received).toEqual(expected) // deep equality

- Expected  - 1
+ Received  + 1

  Object {
-   &quot;error&quot;: &quot;ledger W3 is locked&quot;,
+   &quot;error&quot;: &quot;ledger x is locked&quot;,
    &quot;id&quot;: 1,
  }
    at Object.toEqual (/srv/shop/j.test.js:16:38)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g3" name=" g3" time="0.002">
      <failure>Error: expect(received).toEqual(expected) // deep equality

- Expected  - 1
+ Received  + 1

  Object {
-   &quot;error&quot;: &quot;all is well&quot;,
+   &quot;error&quot;: &quot;ledger G3 is locked&quot;,
    &quot;id&quot;: 1,
  }
    at Object.toEqual (/srv/shop/j.test.js:19:39)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" w4" name=" w4" time="0.016">
      <failure>Error: expect(received).toThrow(expected)

Expected substring: &quot;ledger W4 is locked&quot;
Received message:   &quot;ledger x is locked&quot;

      20 | });
      21 | test(&quot;w4&quot;, () =&gt; {
    &gt; 22 |   expect(() =&gt; { throw new Error(say(&quot;x&quot;)); }).toThrow(&quot;ledger W4 is locked&quot;);
         |                        ^
      23 | });
      24 | test(&quot;g4&quot;, () =&gt; {
      25 |   expect(() =&gt; { throw new Error(say(&quot;G4&quot;)); }).toThrow(&quot;all is well&quot;);

      at j.test.js:22:24
      at Object.&lt;anonymous&gt; (../../srv/shop/node_modules/expect/build/index.js:1824:9)
      at Object.throwingMatcher [as toThrow] (../../srv/shop/node_modules/expect/build/index.js:2235:93)
    at Object.toThrow (/srv/shop/j.test.js:22:48)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g4" name=" g4" time="0.001">
      <failure>Error: expect(received).toThrow(expected)

Expected substring: &quot;all is well&quot;
Received message:   &quot;ledger G4 is locked&quot;

      23 | });
      24 | test(&quot;g4&quot;, () =&gt; {
    &gt; 25 |   expect(() =&gt; { throw new Error(say(&quot;G4&quot;)); }).toThrow(&quot;all is well&quot;);
         |                        ^
      26 | });
      27 | test(&quot;w5&quot;, () =&gt; {
      28 |   expect(&quot;one\n&quot; + say(&quot;x&quot;) + &quot;\ntwo&quot;).toBe(&quot;one\n&quot; + &quot;ledger W5 is locked&quot; + &quot;\ntwo&quot;);

      at j.test.js:25:24
      at Object.&lt;anonymous&gt; (../../srv/shop/node_modules/expect/build/index.js:1824:9)
      at Object.throwingMatcher [as toThrow] (../../srv/shop/node_modules/expect/build/index.js:2235:93)
    at Object.toThrow (/srv/shop/j.test.js:25:49)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" w5" name=" w5" time="0.002">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

- Expected  - 1
+ Received  + 1

  one
- ledger W5 is locked
+ ledger x is locked
  two
    at Object.toBe (/srv/shop/j.test.js:28:40)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g5" name=" g5" time="0.005">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

- Expected  - 1
+ Received  + 1

  one
- all is well
+ ledger G5 is locked
  two
    at Object.toBe (/srv/shop/j.test.js:31:41)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g6" name=" g6" time="0.003">
      <failure>Error: expect(received).not.toBe(expected) // Object.is equality

Expected: not &quot;ledger G6 is locked&quot;
    at Object.toBe (/srv/shop/j.test.js:34:25)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g7" name=" g7" time="0.001">
      <failure>Error: expect(received).not.toContain(expected) // indexOf

Expected substring: not &quot;ledger G7 is locked&quot;
Received string:        &quot;ledger G7 is locked&quot;
    at Object.toContain (/srv/shop/j.test.js:37:25)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" w8" name=" w8" time="0.003">
      <failure>Error: expect(jest.fn()).toHaveBeenCalledWith(...expected)

Expected: &quot;ledger W8 is locked&quot;
Received: &quot;ledger x is locked&quot;

Number of calls: 1
    at Object.toHaveBeenCalledWith (/srv/shop/j.test.js:40:49)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
    <testcase classname=" g8" name=" g8" time="0.001">
      <failure>Error: expect(jest.fn()).toHaveBeenCalledWith(...expected)

Expected: &quot;all is well&quot;
Received: &quot;ledger G8 is locked&quot;

Number of calls: 1
    at Object.toHaveBeenCalledWith (/srv/shop/j.test.js:43:50)
    at Promise.finally.completed (/srv/shop/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)</failure>
    </testcase>
  </testsuite>
</testsuites>