<?xml version="1.0" encoding="UTF-8"?>
<testsuite tests="2" skipped="0" errors="1" failures="0" id="0" name="shop" time="0.00027">
<testcase assertions="1" name="ledger_is_locked" time="9.7e-05">
</testcase>
<testcase assertions="1" name="adds" time="0.000165">
<error message="unexpected exception" type="uncaught exception"><![CDATA[
UNCAUGHT EXCEPTION:
- file: unknown location
- line: 0


EXCEPTION STACK TRACE: --------------
std::runtime_error: ledger is locked
-------------------------------------

Last checkpoint:
- message: ""
- file: bo.cc
- line: 6
]]></error><system-err><![CDATA[Failures detected in:
- test case: adds
- file: bo.cc
- line: 6
]]></system-err>
</testcase>
</testsuite>