<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bun test" tests="4" assertions="1" failures="2" skipped="1" time="0.033349234">
  <testsuite name="b.test.js" file="b.test.js" tests="4" assertions="1" failures="2" skipped="1" time="0.011948299" hostname="host" timestamp="2026-12-29T04:32:43.349Z">
    <testcase name="says ledger is locked" classname="" time="0.00005" file="b.test.js" line="3" assertions="0" />
    <testcase name="skips while ledger is locked" classname="" time="0" file="b.test.js" line="4" assertions="0">
      <skipped />
    </testcase>
    <testcase name="adds up" classname="" time="0.001299" file="b.test.js" line="5" assertions="0">
      <failure type="Error" message="ledger is locked">Error: ledger is locked&#10;      at lib.js:1:57&#10;      at b.test.js:7:10&#10;</failure>
    </testcase>
    <testcase name="throws" classname="" time="0.000418" file="b.test.js" line="9" assertions="1">
      <failure type="AssertionError" message="expect(received).toThrow(expected)&#10;&#10;Expected substring: &quot;ledger is locked&quot;&#10;&#10;Received function did not throw&#10;Received value: 1&#10;">AssertionError: expect(received).toThrow(expected)&#10;&#10;Expected substring: &quot;ledger is locked&quot;&#10;&#10;Received function did not throw&#10;Received value: 1&#10;&#10;      at b.test.js:10:19&#10;</failure>
    </testcase>
  </testsuite>
</testsuites>
