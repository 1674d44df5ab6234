<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="ShopTest" file="/app/ShopTest.php" tests="4" assertions="3" errors="0" warnings="0" failures="2" skipped="1" time="0.005578">
    <testcase name="testLedgerIsLocked" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="3" assertions="1" time="0.003603"/>
    <testcase name="testSkipsLedgerIsLocked" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="4" assertions="0" time="0.000950">
      <skipped/>
    </testcase>
    <testcase name="testAdds" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="5" assertions="1" time="0.000670">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::testAdds
Failed asserting that 42 is identical to 41.

/app/ShopTest.php:5</failure>
    </testcase>
    <testcase name="testThrows" class="ShopTest" classname="ShopTest" file="/app/ShopTest.php" line="6" assertions="1" time="0.000355">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::testThrows
Failed asserting that exception message 'no' contains 'ledger is locked'.</failure>
    </testcase>
  </testsuite>
</testsuites>
