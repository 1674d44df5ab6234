<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="6" failures="2" errors="0" time="0.218207">
	<testsuite tests="6" failures="2" time="0.003000" name="shop" timestamp="2026-12-29T04:32:11Z">
				<testcase classname="shop" name="TestAdds/sub" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestAdds/sub&#xA;    a_test.go:5: got 42&#xA;    --- FAIL: TestAdds/sub (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestAdds" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestAdds&#xA;--- FAIL: TestAdds (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestOpen/skip_ledger_is_locked" time="0.000000">
			<skipped message="=== RUN   TestOpen/skip_ledger_is_locked&#xA;    a_test.go:4: &#xA;    --- SKIP: TestOpen/skip_ledger_is_locked (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="shop" name="TestLedgerIsLocked" time="0.000000"></testcase>
		<testcase classname="shop" name="TestOpen/ledger_is_locked" time="0.000000"></testcase>
		<testcase classname="shop" name="TestOpen" time="0.000000"></testcase>
	</testsuite>
</testsuites>