<?xml version='1.0' encoding='utf-8'?>
<testsuites tests="2" errors="0" failures="1"><testsuite name="shop" tests="2" errors="0" failures="1" skipped="0" time="0.007354259490966797"><testcase name="ledger is locked" classname="shop" time="0.007354259490966797" /><testcase name="adds" classname="shop" time="0.0057523250579833984"><failure /><system-out>Running 2 test cases...
unknown location(0): [4;31;49mfatal error: in "adds": std::runtime_error: ledger is locked[0;39;49m
bo.cc(6): [1;36;49mlast checkpoint[0;39;49m</system-out><system-err>
[1;31;49m*** 1 failure is detected in the test module "shop"
[0;39;49m</system-err></testcase></testsuite></testsuites>