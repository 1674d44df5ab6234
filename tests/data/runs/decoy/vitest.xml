<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="2" errors="0" time="0.012885652">
    <testsuite name="v.test.js" timestamp="2026-12-29T04:32:00.059Z" hostname="host" tests="4" failures="2" errors="0" skipped="1" time="0.012885652">
        <testcase classname="v.test.js" name="says ledger is locked" time="0.000795421">
        </testcase>
        <testcase classname="v.test.js" name="skips while ledger is locked" time="0">
            <skipped/>
        </testcase>
        <testcase classname="v.test.js" name="adds up" time="0.007298045">
            <failure message="expected 42 to be 41 // Object.is equality" type="AssertionError">
AssertionError: expected 42 to be 41 // Object.is equality

- Expected
+ Received

- 41
+ 42

 ❯ v.test.js:7:18
            </failure>
        </testcase>
        <testcase classname="v.test.js" name="throws" time="0.003760013">
            <failure message="expected [Function] to throw an error" type="AssertionError">
AssertionError: expected [Function] to throw an error

- Expected: 
null

+ Received: 
undefined

 ❯ v.test.js:10:19
            </failure>
        </testcase>
    </testsuite>
</testsuites>
