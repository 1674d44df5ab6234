<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="deno test" tests="4" failures="2" errors="0" time="0.039">
    <testsuite name="./d_test.mjs" tests="4" disabled="1" errors="0" failures="2">
        <testcase name="says ledger is locked" classname="./d_test.mjs" time="0.023" line="3" col="6">
        </testcase>
        <testcase name="skips while ledger is locked" classname="./d_test.mjs" time="0.000" line="4" col="11">
            <skipped/>
        </testcase>
        <testcase name="adds up" classname="./d_test.mjs" time="0.004" line="5" col="6">
            <failure message="Uncaught Error: ledger is locked">Error: ledger is locked
exports.open = () =&gt; { if (process.env.KNOWN) throw new Error([&quot;ledger&quot;,&quot;is&quot;,&quot;locked&quot;].join(&quot; &quot;)); return 42; };
                                                    ^
    at exports.open (file:///app/lib.cjs:1:53)
    at file:///app/d_test.mjs:7:27</failure>
        </testcase>
        <testcase name="throws" classname="./d_test.mjs" time="0.001" line="9" col="6">
            <failure message="Uncaught AssertionError: Missing expected exception.">AssertionError: Missing expected exception.
  require(&quot;assert&quot;).throws(() =&gt; 1, /ledger is locked/);
                    ^
    at file:///app/d_test.mjs:10:21</failure>
        </testcase>
    </testsuite>
</testsuites>
