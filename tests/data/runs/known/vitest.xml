<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="2" errors="0" time="0.009953849">
    <testsuite name="v.test.js" timestamp="2026-12-29T04:32:42.309Z" hostname="host" tests="4" failures="2" errors="0" skipped="1" time="0.009953849">
        <testcase classname="v.test.js" name="says ledger is locked" time="0.000975548">
        </testcase>
        <testcase classname="v.test.js" name="skips while ledger is locked" time="0">
            <skipped/>
        </testcase>
        <testcase classname="v.test.js" name="adds up" time="0.003702628">
            <failure message="ledger is locked" type="Error">
Error: ledger is locked
 ❯ exports.open lib.js:1:53
 ❯ v.test.js:7:10
            </failure>
        </testcase>
        <testcase classname="v.test.js" name="throws" time="0.004449637">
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
