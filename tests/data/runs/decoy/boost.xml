<?xml version="1.0" encoding="UTF-8"?>
<testsuite tests="2" skipped="0" errors="0" failures="1" id="0" name="shop" time="0.000209">
<testcase assertions="1" name="ledger_is_locked" time="0.000107">
</testcase>
<testcase assertions="1" name="adds" time="9.1e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : bo.cc
- line   : 6
- message: check open_() == 41 has failed [42 != 41]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: adds
- file: bo.cc
- line: 6
]]></system-err>
</testcase>
</testsuite>