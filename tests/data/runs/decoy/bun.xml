<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bun test" tests="4" assertions="2" failures="2" skipped="1" time="0.030793959">
  <testsuite name="b.test.js" file="b.test.js" tests="4" assertions="2" failures="2" skipped="1" time="0.010179267" hostname="host" timestamp="2026-12-29T04:32:01.113Z">
    <testcase name="says ledger is locked" classname="" time="0.000044" file="b.test.js" line="3" assertions="0" />
    <testcase name="skips while ledger is locked" classname="" time="0" file="b.test.js" line="4" assertions="0">
      <skipped />
    </testcase>
    <testcase name="adds up" classname="" time="0.001107" file="b.test.js" line="5" assertions="1">
      <failure type="AssertionError" message="expect(received).toBe(expected)&#10;&#10;Expected: 41&#10;Received: 42&#10;">AssertionError: expect(received).toBe(expected)&#10;&#10;Expected: 41&#10;Received: 42&#10;&#10;      at b.test.js:7:18&#10;</failure>
    </testcase>
    <testcase name="throws" classname="" time="0.000321" file="b.test.js" line="9" assertions="1">
      <failure type="AssertionError" message="expect(received).toThrow(expected)&#10;&#10;Expected substring: &quot;ledger is locked&quot;&#10;&#10;Received function did not throw&#10;Received value: 1&#10;">AssertionError: expect(received).toThrow(expected)&#10;&#10;Expected substring: &quot;ledger is locked&quot;&#10;&#10;Received function did not throw&#10;Received value: 1&#10;&#10;      at b.test.js:10:19&#10;</failure>
    </testcase>
  </testsuite>
</testsuites>
