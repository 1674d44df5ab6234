<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" disabled="0" errors="0" time="0" timestamp="2026-12-29T04:32:17.771" name="AllTests">
  <testsuite name="Shop" tests="3" failures="1" disabled="0" skipped="1" errors="0" time="0" timestamp="2026-12-29T04:32:17.771">
    <testcase name="LedgerIsLocked" file="g.cc" line="3" status="run" result="completed" time="0" timestamp="2026-12-29T04:32:17.771" classname="Shop" />
    <testcase name="SkipsLedgerIsLocked" file="g.cc" line="4" status="run" result="skipped" time="0" timestamp="2026-12-29T04:32:17.771" classname="Shop">
      <skipped message="g.cc:4&#x0A;"><![CDATA[g.cc:4
]]></skipped>
    </testcase>
    <testcase name="Adds" file="g.cc" line="5" status="run" result="completed" time="0" timestamp="2026-12-29T04:32:17.771" classname="Shop">
      <failure message="g.cc:5&#x0A;Expected equality of these values:&#x0A;  open_()&#x0A;    Which is: 42&#x0A;  41" type=""><![CDATA[g.cc:5
Expected equality of these values:
  open_()
    Which is: 42
  41]]></failure>
    </testcase>
  </testsuite>
</testsuites>
