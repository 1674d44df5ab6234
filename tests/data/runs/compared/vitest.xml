<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="12" failures="12" errors="0" time="0.029014456">
    <testsuite name="v.test.mjs" timestamp="2026-12-29T11:22:56.180Z" hostname="host" tests="12" failures="12" errors="0" skipped="0" time="0.029014456">
        <testcase classname="v.test.mjs" name="w1" time="0.011185524">
            <failure message="expected &apos;ledger x is locked&apos; to be &apos;ledger W1 is locked&apos; // Object.is equality" type="AssertionError">
AssertionError: expected &apos;ledger x is locked&apos; to be &apos;ledger W1 is locked&apos; // Object.is equality

Expected: &quot;ledger W1 is locked&quot;
Received: &quot;ledger x is locked&quot;

 ❯ v.test.mjs:5:20
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g1" time="0.001554134">
            <failure message="expected &apos;ledger G1 is locked&apos; to be &apos;all is well&apos; // Object.is equality" type="AssertionError">
AssertionError: expected &apos;ledger G1 is locked&apos; to be &apos;all is well&apos; // Object.is equality

Expected: &quot;all is well&quot;
Received: &quot;ledger G1 is locked&quot;

 ❯ v.test.mjs:8:21
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="w2" time="0.000822031">
            <failure message="expected &apos;ledger x is locked&apos; to contain &apos;ledger W2 is locked&apos;" type="AssertionError">
AssertionError: expected &apos;ledger x is locked&apos; to contain &apos;ledger W2 is locked&apos;

Expected: &quot;ledger W2 is locked&quot;
Received: &quot;ledger x is locked&quot;

 ❯ v.test.mjs:11:20
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g2" time="0.001010184">
            <failure message="expected &apos;ledger G2 is locked&apos; to contain &apos;all is well&apos;" type="AssertionError">
AssertionError: expected &apos;ledger G2 is locked&apos; to contain &apos;all is well&apos;

Expected: &quot;all is well&quot;
Received: &quot;ledger G2 is locked&quot;

 ❯ v.test.mjs:14:21
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="w3" time="0.003765732">
            <failure message="expected { id: 1, error: &apos;ledger x is locked&apos; } to deeply equal { id: 1, error: &apos;ledger W3 is locked&apos; }" type="AssertionError">
AssertionError: expected { id: 1, error: &apos;ledger x is locked&apos; } to deeply equal { id: 1, error: &apos;ledger W3 is locked&apos; }

- Expected
+ Received

  {
-   &quot;error&quot;: &quot;ledger W3 is locked&quot;,
+   &quot;error&quot;: &quot;ledger x is locked&quot;,
    &quot;id&quot;: 1,
  }

 ❯ v.test.mjs:17:38
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g3" time="0.001355662">
            <failure message="expected { id: 1, error: &apos;ledger G3 is locked&apos; } to deeply equal { id: 1, error: &apos;all is well&apos; }" type="AssertionError">
AssertionError: expected { id: 1, error: &apos;ledger G3 is locked&apos; } to deeply equal { id: 1, error: &apos;all is well&apos; }

- Expected
+ Received

  {
-   &quot;error&quot;: &quot;all is well&quot;,
+   &quot;error&quot;: &quot;ledger G3 is locked&quot;,
    &quot;id&quot;: 1,
  }

 ❯ v.test.mjs:20:39
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="w4" time="0.003625569">
            <failure message="expected [Function] to throw error including &apos;ledger W4 is locked&apos; but got &apos;ledger x is locked&apos;" type="AssertionError">
AssertionError: expected [Function] to throw error including &apos;ledger W4 is locked&apos; but got &apos;ledger x is locked&apos;

Expected: &quot;ledger W4 is locked&quot;
Received: &quot;ledger x is locked&quot;
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g4" time="0.000816171">
            <failure message="expected [Function] to throw error including &apos;all is well&apos; but got &apos;ledger G4 is locked&apos;" type="AssertionError">
AssertionError: expected [Function] to throw error including &apos;all is well&apos; but got &apos;ledger G4 is locked&apos;

Expected: &quot;all is well&quot;
Received: &quot;ledger G4 is locked&quot;
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="w5" time="0.001406788">
            <failure message="expected &apos;one\nledger x is locked\ntwo&apos; to be &apos;one\nledger W5 is locked\ntwo&apos; // Object.is equality" type="AssertionError">
AssertionError: expected &apos;one\nledger x is locked\ntwo&apos; to be &apos;one\nledger W5 is locked\ntwo&apos; // Object.is equality

- Expected
+ Received

  one
- ledger W5 is locked
+ ledger x is locked
  two

 ❯ v.test.mjs:29:40
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g5" time="0.000786194">
            <failure message="expected &apos;one\nledger G5 is locked\ntwo&apos; to be &apos;one\nall is well\ntwo&apos; // Object.is equality" type="AssertionError">
AssertionError: expected &apos;one\nledger G5 is locked\ntwo&apos; to be &apos;one\nall is well\ntwo&apos; // Object.is equality

- Expected
+ Received

  one
- all is well
+ ledger G5 is locked
  two

 ❯ v.test.mjs:32:41
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g6" time="0.000639178">
            <failure message="expected &apos;ledger G6 is locked&apos; not to be &apos;ledger G6 is locked&apos; // Object.is equality" type="AssertionError">
AssertionError: expected &apos;ledger G6 is locked&apos; not to be &apos;ledger G6 is locked&apos; // Object.is equality
 ❯ v.test.mjs:35:25
            </failure>
        </testcase>
        <testcase classname="v.test.mjs" name="g7" time="0.000731832">
            <failure message="expected &apos;ledger G7 is locked&apos; not to contain &apos;ledger G7 is locked&apos;" type="AssertionError">
AssertionError: expected &apos;ledger G7 is locked&apos; not to contain &apos;ledger G7 is locked&apos;
 ❯ v.test.mjs:38:25
            </failure>
        </testcase>
    </testsuite>
</testsuites>
