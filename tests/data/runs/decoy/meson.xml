<?xml version='1.0' encoding='utf-8'?>
<testsuites tests="2" errors="0" failures="1"><testsuite name="shop" tests="2" errors="0" failures="1" skipped="0" time="0.01767873764038086"><testcase name="ledger is locked" classname="shop" time="0.01767873764038086" /><testcase name="adds" classname="shop" time="0.011757612228393555"><failure /><system-out>Running 2 test cases...
bo.cc(6): [1;31;49merror: in "adds": check open_() == 41 has failed [42 != 41][0;39;49m</system-out><system-err>
[1;31;49m*** 1 failure is detected in the test module "shop"
[0;39;49m</system-err></testcase></testsuite></testsuites>