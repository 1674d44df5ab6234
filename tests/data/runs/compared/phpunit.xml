<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="ShopTest" file="/srv/shop/ShopTest.php" tests="11" assertions="11" errors="0" warnings="0" failures="11" skipped="0" time="0.004574">
    <testcase name="test_w1" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="4" assertions="1" time="0.003053">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_w1
Failed asserting that two strings are identical.
--- Expected
+++ Actual
@@ @@
-'ledger W1 is locked'
+'ledger x is locked'

/srv/shop/ShopTest.php:5</failure>
    </testcase>
    <testcase name="test_g1" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="7" assertions="1" time="0.000058">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g1
Failed asserting that two strings are identical.
--- Expected
+++ Actual
@@ @@
-'all is well'
+'ledger G1 is locked'

/srv/shop/ShopTest.php:8</failure>
    </testcase>
    <testcase name="test_w2" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="10" assertions="1" time="0.000190">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_w2
Failed asserting that 'ledger x is locked' contains "ledger W2 is locked".

/srv/shop/ShopTest.php:11</failure>
    </testcase>
    <testcase name="test_g2" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="13" assertions="1" time="0.000030">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g2
Failed asserting that 'ledger G2 is locked' contains "all is well".

/srv/shop/ShopTest.php:14</failure>
    </testcase>
    <testcase name="test_w3" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="16" assertions="1" time="0.000196">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_w3
Failed asserting that two arrays are equal.
--- Expected
+++ Actual
@@ @@
 Array (
-    'error' =&gt; 'ledger W3 is locked'
+    'error' =&gt; 'ledger x is locked'
 )

/srv/shop/ShopTest.php:17</failure>
    </testcase>
    <testcase name="test_g3" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="19" assertions="1" time="0.000041">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g3
Failed asserting that two arrays are equal.
--- Expected
+++ Actual
@@ @@
 Array (
-    'error' =&gt; 'all is well'
+    'error' =&gt; 'ledger G3 is locked'
 )

/srv/shop/ShopTest.php:20</failure>
    </testcase>
    <testcase name="test_w4" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="22" assertions="1" time="0.000181">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_w4
Failed asserting that exception message 'ledger x is locked' contains 'ledger W4 is locked'.</failure>
    </testcase>
    <testcase name="test_g4" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="25" assertions="1" time="0.000030">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g4
Failed asserting that exception message 'ledger G4 is locked' contains 'all is well'.</failure>
    </testcase>
    <testcase name="test_w5" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="28" assertions="1" time="0.000161">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_w5
Failed asserting that 'ledger x is locked' starts with "ledger W5 is locked".

/srv/shop/ShopTest.php:29</failure>
    </testcase>
    <testcase name="test_g5" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="31" assertions="1" time="0.000034">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g5
Failed asserting that 'ledger G5 is locked' starts with "all is well".

/srv/shop/ShopTest.php:32</failure>
    </testcase>
    <testcase name="test_g6" class="ShopTest" classname="ShopTest" file="/srv/shop/ShopTest.php" line="34" assertions="1" time="0.000600">
      <failure type="PHPUnit\Framework\ExpectationFailedException">ShopTest::test_g6
Failed asserting that 'ledger G6 is locked' does not contain "ledger G6 is locked".

/srv/shop/ShopTest.php:35</failure>
    </testcase>
  </testsuite>
</testsuites>
