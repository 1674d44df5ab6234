<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="18" skipped="0" tests="18" time="0.093" timestamp="2026-12-29T11:23:14.071688+00:00" hostname="host"><testcase classname="test_p" name="test_w1" time="0.001"><failure message="AssertionError: assert 'ledger x is locked' == 'ledger W1 is locked'&#10;  &#10;  - ledger W1 is locked&#10;  ?        ^^&#10;  + ledger x is locked&#10;  ?        ^">def test_w1():
&gt;       assert say("x") == "ledger W1 is locked"
E       AssertionError: assert 'ledger x is locked' == 'ledger W1 is locked'
E         
E         - ledger W1 is locked
E         ?        ^^
E         + ledger x is locked
E         ?        ^

test_p.py:7: AssertionError</failure></testcase><testcase classname="test_p" name="test_g1" time="0.001"><failure message="AssertionError: assert 'ledger G1 is locked' == 'all is well'&#10;  &#10;  - all is well&#10;  + ledger G1 is locked">def test_g1():
&gt;       assert say("G1") == "all is well"
E       AssertionError: assert 'ledger G1 is locked' == 'all is well'
E         
E         - all is well
E         + ledger G1 is locked

test_p.py:9: AssertionError</failure></testcase><testcase classname="test_p" name="test_w2" time="0.001"><failure message="AssertionError: assert 'ledger W2 is locked' == 'ledger x is locked'&#10;  &#10;  - ledger x is locked&#10;  ?        ^&#10;  + ledger W2 is locked&#10;  ?        ^^">def test_w2():
&gt;       assert "ledger W2 is locked" == say("x")
E       AssertionError: assert 'ledger W2 is locked' == 'ledger x is locked'
E         
E         - ledger x is locked
E         ?        ^
E         + ledger W2 is locked
E         ?        ^^

test_p.py:11: AssertionError</failure></testcase><testcase classname="test_p" name="test_g2" time="0.001"><failure message="AssertionError: assert 'all is well' == 'ledger G2 is locked'&#10;  &#10;  - ledger G2 is locked&#10;  + all is well">def test_g2():
&gt;       assert "all is well" == say("G2")
E       AssertionError: assert 'all is well' == 'ledger G2 is locked'
E         
E         - ledger G2 is locked
E         + all is well

test_p.py:13: AssertionError</failure></testcase><testcase classname="test_p" name="test_w3" time="0.000"><failure message="AssertionError: assert 'ledger W3 is locked' in 'ledger x is locked'&#10; +  where 'ledger x is locked' = say('x')">def test_w3():
&gt;       assert "ledger W3 is locked" in say("x")
E       AssertionError: assert 'ledger W3 is locked' in 'ledger x is locked'
E        +  where 'ledger x is locked' = say('x')

test_p.py:15: AssertionError</failure></testcase><testcase classname="test_p" name="test_g3" time="0.000"><failure message="AssertionError: assert 'all is well' in 'ledger G3 is locked'&#10; +  where 'ledger G3 is locked' = say('G3')">def test_g3():
&gt;       assert "all is well" in say("G3")
E       AssertionError: assert 'all is well' in 'ledger G3 is locked'
E        +  where 'ledger G3 is locked' = say('G3')

test_p.py:17: AssertionError</failure></testcase><testcase classname="test_p" name="test_w4" time="0.001"><failure message="AssertionError: assert {'error': 'le...ked', 'id': 1} == {'error': 'le...ked', 'id': 1}&#10;  &#10;  Omitting 1 identical items, use -vv to show&#10;  Differing items:&#10;  {'error': 'ledger x is locked'} != {'error': 'ledger W4 is locked'}&#10;  &#10;  Full diff:&#10;    {&#10;  -     'error': 'ledger W4 is locked',&#10;  ?                      ^^&#10;  +     'error': 'ledger x is locked',&#10;  ?                      ^&#10;        'id': 1,&#10;    }">def test_w4():
&gt;       assert {"id": 1, "error": say("x")} == {"id": 1, "error": "ledger W4 is locked"}
E       AssertionError: assert {'error': 'le...ked', 'id': 1} == {'error': 'le...ked', 'id': 1}
E         
E         Omitting 1 identical items, use -vv to show
E         Differing items:
E         {'error': 'ledger x is locked'} != {'error': 'ledger W4 is locked'}
E         
E         Full diff:
E           {
E         -     'error': 'ledger W4 is locked',
E         ?                      ^^
E         +     'error': 'ledger x is locked',
E         ?                      ^
E               'id': 1,
E           }

test_p.py:19: AssertionError</failure></testcase><testcase classname="test_p" name="test_g4" time="0.001"><failure message="AssertionError: assert {'error': 'le...ked', 'id': 1} == {'error': 'al...ell', 'id': 1}&#10;  &#10;  Omitting 1 identical items, use -vv to show&#10;  Differing items:&#10;  {'error': 'ledger G4 is locked'} != {'error': 'all is well'}&#10;  &#10;  Full diff:&#10;    {&#10;  -     'error': 'all is well',&#10;  +     'error': 'ledger G4 is locked',&#10;        'id': 1,&#10;    }">def test_g4():
&gt;       assert {"id": 1, "error": say("G4")} == {"id": 1, "error": "all is well"}
E       AssertionError: assert {'error': 'le...ked', 'id': 1} == {'error': 'al...ell', 'id': 1}
E         
E         Omitting 1 identical items, use -vv to show
E         Differing items:
E         {'error': 'ledger G4 is locked'} != {'error': 'all is well'}
E         
E         Full diff:
E           {
E         -     'error': 'all is well',
E         +     'error': 'ledger G4 is locked',
E               'id': 1,
E           }

test_p.py:21: AssertionError</failure></testcase><testcase classname="test_p" name="test_w5" time="0.000"><failure message="AssertionError: assert False&#10; +  where False = &lt;built-in method startswith of str object at 0x7fce7f895750&gt;('ledger W5 is locked')&#10; +    where &lt;built-in method startswith of str object at 0x7fce7f895750&gt; = 'ledger x is locked'.startswith&#10; +      where 'ledger x is locked' = say('x')">def test_w5():
&gt;       assert say("x").startswith("ledger W5 is locked")
E       AssertionError: assert False
E        +  where False = &lt;built-in method startswith of str object at 0x7fce7f895750&gt;('ledger W5 is locked')
E        +    where &lt;built-in method startswith of str object at 0x7fce7f895750&gt; = 'ledger x is locked'.startswith
E        +      where 'ledger x is locked' = say('x')

test_p.py:23: AssertionError</failure></testcase><testcase classname="test_p" name="test_g5" time="0.000"><failure message="AssertionError: assert False&#10; +  where False = &lt;built-in method startswith of str object at 0x7fce7f896060&gt;('all is well')&#10; +    where &lt;built-in method startswith of str object at 0x7fce7f896060&gt; = 'ledger G5 is locked'.startswith&#10; +      where 'ledger G5 is locked' = say('G5')">def test_g5():
&gt;       assert say("G5").startswith("all is well")
E       AssertionError: assert False
E        +  where False = &lt;built-in method startswith of str object at 0x7fce7f896060&gt;('all is well')
E        +    where &lt;built-in method startswith of str object at 0x7fce7f896060&gt; = 'ledger G5 is locked'.startswith
E        +      where 'ledger G5 is locked' = say('G5')

test_p.py:25: AssertionError</failure></testcase><testcase classname="test_p" name="test_w6" time="0.001"><failure message="AssertionError: Regex pattern did not match.&#10;  Expected regex: 'ledger W6 is locked'&#10;  Actual message: 'ledger x is locked'">def test_w6():
        with pytest.raises(OSError, match="ledger W6 is locked"):
&gt;           fail(say("x"))

test_p.py:28: 
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 

text = 'ledger x is locked'

    def fail(text):
&gt;       raise OSError(text)
E       OSError: ledger x is locked

test_p.py:5: OSError

During handling of the above exception, another exception occurred:

    def test_w6():
&gt;       with pytest.raises(OSError, match="ledger W6 is locked"):
E       AssertionError: Regex pattern did not match.
E         Expected regex: 'ledger W6 is locked'
E         Actual message: 'ledger x is locked'

test_p.py:27: AssertionError</failure></testcase><testcase classname="test_p" name="test_g6" time="0.000"><failure message="AssertionError: Regex pattern did not match.&#10;  Expected regex: 'all is well'&#10;  Actual message: 'ledger G6 is locked'">def test_g6():
        with pytest.raises(OSError, match="all is well"):
&gt;           fail(say("G6"))

test_p.py:31: 
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 

text = 'ledger G6 is locked'

    def fail(text):
&gt;       raise OSError(text)
E       OSError: ledger G6 is locked

test_p.py:5: OSError

During handling of the above exception, another exception occurred:

    def test_g6():
&gt;       with pytest.raises(OSError, match="all is well"):
E       AssertionError: Regex pattern did not match.
E         Expected regex: 'all is well'
E         Actual message: 'ledger G6 is locked'

test_p.py:30: AssertionError</failure></testcase><testcase classname="test_p" name="test_w7" time="0.001"><failure message="AssertionError: assert 'ledger x is locked' == 'ledger W7 is locked'&#10;  &#10;  - ledger W7 is locked&#10;  ?        ^^&#10;  + ledger x is locked&#10;  ?        ^">def test_w7():
        expected = "ledger W7 is locked"
&gt;       assert say("x") == expected
E       AssertionError: assert 'ledger x is locked' == 'ledger W7 is locked'
E         
E         - ledger W7 is locked
E         ?        ^^
E         + ledger x is locked
E         ?        ^

test_p.py:34: AssertionError</failure></testcase><testcase classname="test_p" name="test_g7" time="0.001"><failure message="AssertionError: assert 'ledger G7 is locked' == 'all is well'&#10;  &#10;  - all is well&#10;  + ledger G7 is locked">def test_g7():
        expected = "all is well"
&gt;       assert say("G7") == expected
E       AssertionError: assert 'ledger G7 is locked' == 'all is well'
E         
E         - all is well
E         + ledger G7 is locked

test_p.py:37: AssertionError</failure></testcase><testcase classname="test_p" name="test_w8" time="0.001"><failure message="AssertionError: assert ['ledger x is locked'] == ['ledger W8 is locked']&#10;  &#10;  At index 0 diff: 'ledger x is locked' != 'ledger W8 is locked'&#10;  &#10;  Full diff:&#10;    [&#10;  -     'ledger W8 is locked',&#10;  ?             ^^&#10;  +     'ledger x is locked',&#10;  ?             ^&#10;    ]">def test_w8():
&gt;       assert [say("x")] == [
            "ledger W8 is locked",
        ]
E       AssertionError: assert ['ledger x is locked'] == ['ledger W8 is locked']
E         
E         At index 0 diff: 'ledger x is locked' != 'ledger W8 is locked'
E         
E         Full diff:
E           [
E         -     'ledger W8 is locked',
E         ?             ^^
E         +     'ledger x is locked',
E         ?             ^
E           ]

test_p.py:39: AssertionError</failure></testcase><testcase classname="test_p" name="test_g8" time="0.001"><failure message="AssertionError: assert ['ledger G8 is locked'] == ['all is well']&#10;  &#10;  At index 0 diff: 'ledger G8 is locked' != 'all is well'&#10;  &#10;  Full diff:&#10;    [&#10;  -     'all is well',&#10;  +     'ledger G8 is locked',&#10;    ]">def test_g8():
&gt;       assert [say("G8")] == [
            "all is well",
        ]
E       AssertionError: assert ['ledger G8 is locked'] == ['all is well']
E         
E         At index 0 diff: 'ledger G8 is locked' != 'all is well'
E         
E         Full diff:
E           [
E         -     'all is well',
E         +     'ledger G8 is locked',
E           ]

test_p.py:43: AssertionError</failure></testcase><testcase classname="test_p" name="test_g9" time="0.000"><failure message="AssertionError: assert 'ledger G9 is locked' != 'ledger G9 is locked'&#10; +  where 'ledger G9 is locked' = say('G9')">def test_g9():
&gt;       assert say("G9") != "ledger G9 is locked"
E       AssertionError: assert 'ledger G9 is locked' != 'ledger G9 is locked'
E        +  where 'ledger G9 is locked' = say('G9')

test_p.py:47: AssertionError</failure></testcase><testcase classname="test_p" name="test_g10" time="0.001"><failure message="AssertionError: assert 'ledger G10 is locked' not in 'ledger G10 is locked'&#10;  &#10;  'ledger G10 is locked' is contained here:&#10;    ledger G10 is locked">def test_g10():
&gt;       assert "ledger G10 is locked" not in say("G10")
E       AssertionError: assert 'ledger G10 is locked' not in 'ledger G10 is locked'
E         
E         'ledger G10 is locked' is contained here:
E           ledger G10 is locked

test_p.py:49: AssertionError</failure></testcase></testsuite></testsuites>