<testsuite name="Mocha Tests" tests="4" failures="0" errors="2" skipped="1" timestamp="Tue, 29 Dec 2026 04:32:49 GMT" time="0.003">
<testcase classname="" name="says ledger is locked" file="/app/m.js" time="0"/>
<testcase classname="" name="skips while ledger is locked" file="/app/m.js" time="0"><skipped/></testcase>
<testcase classname="" name="adds up" file="/app/m.js" time="0"><failure>ledger is locked
Error: ledger is locked
    at exports.open (lib.js:1:53)
    at Context.&#x3C;anonymous&#x3E; (m.js:7:27)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
<testcase classname="" name="throws" file="/app/m.js" time="0.001"><failure>Missing expected exception.
AssertionError [ERR_ASSERTION]: Missing expected exception.
    at Context.&#x3C;anonymous&#x3E; (m.js:10:21)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
</testsuite>
