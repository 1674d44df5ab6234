<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="../d" errors="0" failures="2" tests="3" time="0.000117" timestamp="2026-12-29T04:32:20Z" doctest_version="2.4.9">
    <testcase classname="d.cc" name="says ledger is locked" time="0" status="run"/>
    <testcase classname="d.cc" name="adds" time="0.000117" status="run">
      <failure message="42 == 41" type="CHECK">
d.cc:5:
CHECK( open_() == 41 ) is NOT correct!
  values: CHECK( 42 == 41 )

      </failure>
    </testcase>
    <testcase classname="d.cc" name="throws" time="0" status="run">
      <failure type="CHECK_THROWS_WITH">
d.cc:6:
CHECK_THROWS_WITH( 1, "ledger is locked" ) did NOT throw at all!

      </failure>
    </testcase>
  </testsuite>
</testsuites>
