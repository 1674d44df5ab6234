<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="deno test" tests="4" failures="2" errors="0" time="0.033">
    <testsuite name="./d_test.mjs" tests="4" disabled="1" errors="0" failures="2">
        <testcase name="says ledger is locked" classname="./d_test.mjs" time="0.019" line="3" col="6">
        </testcase>
        <testcase name="skips while ledger is locked" classname="./d_test.mjs" time="0.000" line="4" col="11">
            <skipped/>
        </testcase>
        <testcase name="adds up" classname="./d_test.mjs" time="0.003" line="5" col="6">
            <failure message="Uncaught AssertionError: 42 == 41">AssertionError: 42 == 41
  require(&quot;assert&quot;).equal(open(), 41);
                    ^
    at file:///app/d_test.mjs:7:21</failure>
        </testcase>
        <testcase name="throws" classname="./d_test.mjs" time="0.000" line="9" col="6">
            <failure message="Uncaught AssertionError: Missing expected exception.">AssertionError: Missing expected exception.
  require(&quot;assert&quot;).throws(() =&gt; 1, /ledger is locked/);
                    ^
    at file:///app/d_test.mjs:10:21</failure>
        </testcase>
    </testsuite>
</testsuites>
