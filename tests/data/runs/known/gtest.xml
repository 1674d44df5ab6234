<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" disabled="0" errors="0" time="0" timestamp="2026-12-29T04:32:54.805" name="AllTests">
  <testsuite name="Shop" tests="3" failures="1" disabled="0" skipped="1" errors="0" time="0" timestamp="2026-12-29T04:32:54.805">
    <testcase name="LedgerIsLocked" file="g.cc" line="3" status="run" result="completed" time="0" timestamp="2026-12-29T04:32:54.805" classname="Shop" />
    <testcase name="SkipsLedgerIsLocked" file="g.cc" line="4" status="run" result="skipped" time="0" timestamp="2026-12-29T04:32:54.805" classname="Shop">
      <skipped message="g.cc:4&#x0A;"><![CDATA[g.cc:4
]]></skipped>
    </testcase>
    <testcase name="Adds" file="g.cc" line="5" status="run" result="completed" time="0" timestamp="2026-12-29T04:32:54.806" classname="Shop">
      <failure message="unknown file&#x0A;C++ exception with description &quot;ledger is locked&quot; thrown in the test body." type=""><![CDATA[unknown file
C++ exception with description "ledger is locked" thrown in the test body.]]></failure>
    </testcase>
  </testsuite>
</testsuites>
