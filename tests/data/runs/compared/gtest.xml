<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="5" failures="5" disabled="0" errors="0" time="0" timestamp="2026-12-29T11:23:19.398" name="AllTests">
  <testsuite name="Shop" tests="5" failures="5" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-29T11:23:19.398">
    <testcase name="w1" file="gt.cc" line="4" status="run" result="completed" time="0" timestamp="2026-12-29T11:23:19.398" classname="Shop">
      <failure message="gt.cc:5&#x0A;Expected equality of these values:&#x0A;  say(&quot;x&quot;)&#x0A;    Which is: &quot;ledger x is locked&quot;&#x0A;  &quot;ledger W1 is locked&quot;" type=""><![CDATA[gt.cc:5
Expected equality of these values:
  say("x")
    Which is: "ledger x is locked"
  "ledger W1 is locked"]]></failure>
    </testcase>
    <testcase name="g1" file="gt.cc" line="7" status="run" result="completed" time="0" timestamp="2026-12-29T11:23:19.398" classname="Shop">
      <failure message="gt.cc:8&#x0A;Expected equality of these values:&#x0A;  say(&quot;G1&quot;)&#x0A;    Which is: &quot;ledger G1 is locked&quot;&#x0A;  &quot;all is well&quot;" type=""><![CDATA[gt.cc:8
Expected equality of these values:
  say("G1")
    Which is: "ledger G1 is locked"
  "all is well"]]></failure>
    </testcase>
    <testcase name="w2" file="gt.cc" line="10" status="run" result="completed" time="0" timestamp="2026-12-29T11:23:19.398" classname="Shop">
      <failure message="gt.cc:11&#x0A;Expected equality of these values:&#x0A;  &quot;ledger W2 is locked&quot;&#x0A;  say(&quot;x&quot;)&#x0A;    Which is: &quot;ledger x is locked&quot;" type=""><![CDATA[gt.cc:11
Expected equality of these values:
  "ledger W2 is locked"
  say("x")
    Which is: "ledger x is locked"]]></failure>
    </testcase>
    <testcase name="g2" file="gt.cc" line="13" status="run" result="completed" time="0" timestamp="2026-12-29T11:23:19.398" classname="Shop">
      <failure message="gt.cc:14&#x0A;Expected equality of these values:&#x0A;  &quot;all is well&quot;&#x0A;  say(&quot;G2&quot;)&#x0A;    Which is: &quot;ledger G2 is locked&quot;" type=""><![CDATA[gt.cc:14
Expected equality of these values:
  "all is well"
  say("G2")
    Which is: "ledger G2 is locked"]]></failure>
    </testcase>
    <testcase name="g3" file="gt.cc" line="16" status="run" result="completed" time="0" timestamp="2026-12-29T11:23:19.398" classname="Shop">
      <failure message="gt.cc:17&#x0A;Expected: (say(&quot;G3&quot;)) != (&quot;ledger G3 is locked&quot;), actual: &quot;ledger G3 is locked&quot; vs &quot;ledger G3 is locked&quot;" type=""><![CDATA[gt.cc:17
Expected: (say("G3")) != ("ledger G3 is locked"), actual: "ledger G3 is locked" vs "ledger G3 is locked"]]></failure>
    </testcase>
  </testsuite>
</testsuites>
