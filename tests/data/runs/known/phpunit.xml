<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="ShopTest" file="/app/ShopTest.php" tests="4" assertions="2" errors="1" warnings="0" failures="1" skipped="1" time="0.002397">
    <testcase name="testLedgerIsLocked" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="3" assertions="1" time="0.001589"/>
    <testcase name="testSkipsLedgerIsLocked" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="4" assertions="0" time="0.000209">
      <skipped/>
    </testcase>
    <testcase name="testAdds" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="5" assertions="0" time="0.000402">
      <error type="Exception">ShopTest::testAdds
Exception: ledger is locked

/app/ShopTest.php:5</error>
    </testcase>
    <testcase name="testThrows" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="6" assertions="1" time="0.000197">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::testThrows
Failed asserting that exception message 'no' contains 'ledger is locked'.</failure>
    </testcase>
  </testsuite>
</testsuites>
