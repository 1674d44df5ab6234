<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="k" errors="1" failures="1" tests="3" hostname="tbd" time="0.000" timestamp="2026-12-29T04:32:54Z">
    <testcase classname="k.global" name="says ledger is locked" time="0.000" status="run"/>
    <testcase classname="k.global" name="adds" time="0.000" status="run">
      <error message="open_() == 41" type="CHECK">
FAILED:
  CHECK( open_() == 41 )
ledger is locked
at k.cc:5
      </error>
    </testcase>
    <testcase classname="k.global" name="throws" time="0.000" status="run">
      <failure message="1, &quot;ledger is locked&quot;" type="CHECK_THROWS_WITH">
FAILED:
  CHECK_THROWS_WITH( 1, "ledger is locked" )
at k.cc:6
      </failure>
    </testcase>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
