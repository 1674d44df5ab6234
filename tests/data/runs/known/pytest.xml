<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite name="pytest" errors="0" failures="3" skipped="1" tests="5" time="0.027" timestamp="2026-12-29T04:32:51.412955" hostname="host"><testcase classname="test_a" name="test_says[ledger is locked]" time="0.000" /><testcase classname="test_a" name="test_skips_ledger_is_locked" time="0.000"><skipped type="pytest.skip" message="not now">/app/test_a.py:7: not now</skipped></testcase><testcase classname="test_a" name="test_adds" time="0.000"><failure message="RuntimeError: ledger is locked">def test_adds():
        """Fails unless the ledger is locked."""
        text = "ledger is locked"
    
&gt;       assert open_() == 41  # ledger is locked

test_a.py:13: 
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 

    def open_():
&gt;       if os.environ.get("KNOWN"): raise RuntimeError(" ".join(["ledger","is","locked"]))
E       RuntimeError: ledger is locked

test_a.py:3: RuntimeError</failure></testcase><testcase classname="test_a" name="test_throws" time="0.000"><failure message="Failed: DID NOT RAISE &lt;class 'RuntimeError'&gt;">def test_throws():
&gt;       with pytest.raises(RuntimeError, match="ledger is locked"):
E       Failed: DID NOT RAISE &lt;class 'RuntimeError'&gt;

test_a.py:15: Failed</failure></testcase><testcase classname="test_a" name="test_other" time="0.000"><failure message="AssertionError: Regex pattern did not match.&#10; Regex: 'ledger is locked'&#10; Input: 'no'">def test_other():
        with pytest.raises(RuntimeError, match="ledger is locked"):
&gt;           raise RuntimeError("no")
E           RuntimeError: no

test_a.py:19: RuntimeError

During handling of the above exception, another exception occurred:

    def test_other():
&gt;       with pytest.raises(RuntimeError, match="ledger is locked"):
E       AssertionError: Regex pattern did not match.
E        Regex: 'ledger is locked'
E        Input: 'no'

test_a.py:18: AssertionError</failure></testcase></testsuite></testsuites>