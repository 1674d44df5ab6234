<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="c2" errors="0" failures="3" tests="3" hostname="host" time="0.000" timestamp="2026-12-29T11:23:28Z">
    <testcase classname="c2.global" name="w1" time="0.000" status="run">
      <failure message="say(&quot;x&quot;) == &quot;ledger W1 is locked&quot;" type="CHECK">
FAILED:
  CHECK( say("x") == "ledger W1 is locked" )
with expansion:
  "ledger x is locked"
  ==
  "ledger W1 is locked"
at c2.cc:6
      </failure>
    </testcase>
    <testcase classname="c2.global" name="g1" time="0.000" status="run">
      <failure message="say(&quot;G1&quot;) == &quot;all is well&quot;" type="CHECK">
FAILED:
  CHECK( say("G1") == "all is well" )
with expansion:
  "ledger G1 is locked" == "all is well"
at c2.cc:9
      </failure>
    </testcase>
    <testcase classname="c2.global" name="g2" time="0.000" status="run">
      <failure message="say(&quot;G2&quot;) != &quot;ledger G2 is locked&quot;" type="CHECK">
FAILED:
  CHECK( say("G2") != "ledger G2 is locked" )
with expansion:
  "ledger G2 is locked"
  !=
  "ledger G2 is locked"
at c2.cc:12
      </failure>
    </testcase>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
