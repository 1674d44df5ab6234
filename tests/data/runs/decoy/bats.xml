<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.016">
<testsuite name="a.bats" tests="3" failures="1" errors="0" skipped="1" time="0.016" timestamp="2026-12-29T04:32:15" hostname="host">
    <testcase classname="a.bats" name="says ledger is locked" time="0.007" />
    <testcase classname="a.bats" name="skips while ledger is locked" time="0">
        <skipped></skipped>
    </testcase>
    <testcase classname="a.bats" name="adds" time="0.009">
        <failure type="failure">(in test file a.bats, line 5)
  `echo no | grep -q &quot;ledger is locked&quot;&#39; failed</failure>
    </testcase>

</testsuite>
</testsuites>
