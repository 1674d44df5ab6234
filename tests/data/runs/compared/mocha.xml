<testsuite name="Mocha Tests" tests="13" failures="0" errors="13" skipped="0" timestamp="Tue, 29 Dec 2026 11:23:11 GMT" time="0.01">
<testcase classname="" name="w1" file="/srv/shop/m.js" time="0.001"><failure>expected &#x27;ledger x is locked&#x27; to equal &#x27;ledger W1 is locked&#x27;

      + expected - actual

      -ledger x is locked
      +ledger W1 is locked
      
AssertionError: expected &#x27;ledger x is locked&#x27; to equal &#x27;ledger W1 is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:5:23)</failure></testcase>
<testcase classname="" name="g1" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger G1 is locked&#x27; to equal &#x27;all is well&#x27;

      + expected - actual

      -ledger G1 is locked
      +all is well
      
AssertionError: expected &#x27;ledger G1 is locked&#x27; to equal &#x27;all is well&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:8:24)</failure></testcase>
<testcase classname="" name="w2" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger x is locked&#x27; to include &#x27;ledger W2 is locked&#x27;
AssertionError: expected &#x27;ledger x is locked&#x27; to include &#x27;ledger W2 is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:11:23)</failure></testcase>
<testcase classname="" name="g2" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger G2 is locked&#x27; to include &#x27;all is well&#x27;
AssertionError: expected &#x27;ledger G2 is locked&#x27; to include &#x27;all is well&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:14:24)</failure></testcase>
<testcase classname="" name="w3" file="/srv/shop/m.js" time="0.001"><failure>expected { id: 1, error: &#x27;ledger x is locked&#x27; } to deeply equal { id: 1, error: &#x27;ledger W3 is locked&#x27; }

      + expected - actual

       {
      -  &#x22;error&#x22;: &#x22;ledger x is locked&#x22;
      +  &#x22;error&#x22;: &#x22;ledger W3 is locked&#x22;
         &#x22;id&#x22;: 1
       }
      
AssertionError: expected { id: 1, error: &#x27;ledger x is locked&#x27; } to deeply equal { id: 1, error: &#x27;ledger W3 is locked&#x27; }
    at Context.&#x3C;anonymous&#x3E; (m.js:17:41)</failure></testcase>
<testcase classname="" name="g3" file="/srv/shop/m.js" time="0.001"><failure>expected { id: 1, error: &#x27;ledger G3 is locked&#x27; } to deeply equal { id: 1, error: &#x27;all is well&#x27; }

      + expected - actual

       {
      -  &#x22;error&#x22;: &#x22;ledger G3 is locked&#x22;
      +  &#x22;error&#x22;: &#x22;all is well&#x22;
         &#x22;id&#x22;: 1
       }
      
AssertionError: expected { id: 1, error: &#x27;ledger G3 is locked&#x27; } to deeply equal { id: 1, error: &#x27;all is well&#x27; }
    at Context.&#x3C;anonymous&#x3E; (m.js:20:42)</failure></testcase>
<testcase classname="" name="w4" file="/srv/shop/m.js" time="0"><failure>expected [Function] to throw error including &#x27;ledger W4 is locked&#x27; but got &#x27;ledger x is locked&#x27;

      + expected - actual

      -ledger x is locked
      +ledger W4 is locked
      
AssertionError: expected [Function] to throw error including &#x27;ledger W4 is locked&#x27; but got &#x27;ledger x is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:23:56)</failure></testcase>
<testcase classname="" name="g4" file="/srv/shop/m.js" time="0.001"><failure>expected [Function] to throw error including &#x27;all is well&#x27; but got &#x27;ledger G4 is locked&#x27;

      + expected - actual

      -ledger G4 is locked
      +all is well
      
AssertionError: expected [Function] to throw error including &#x27;all is well&#x27; but got &#x27;ledger G4 is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:26:57)</failure></testcase>
<testcase classname="" name="g5" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger G5 is locked&#x27; to not equal &#x27;ledger G5 is locked&#x27;

      + expected - actual


AssertionError: expected &#x27;ledger G5 is locked&#x27; to not equal &#x27;ledger G5 is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:29:28)</failure></testcase>
<testcase classname="" name="w6" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger x is locked&#x27; to match /ledger W6 is locked/
AssertionError: expected &#x27;ledger x is locked&#x27; to match /ledger W6 is locked/
    at Context.&#x3C;anonymous&#x3E; (m.js:32:23)</failure></testcase>
<testcase classname="" name="g6" file="/srv/shop/m.js" time="0"><failure>expected &#x27;ledger G6 is locked&#x27; to match /all is well/
AssertionError: expected &#x27;ledger G6 is locked&#x27; to match /all is well/
    at Context.&#x3C;anonymous&#x3E; (m.js:35:24)</failure></testcase>
<testcase classname="" name="w7" file="/srv/shop/m.js" time="0"><failure>expected { error: &#x27;ledger x is locked&#x27; } to have property &#x27;error&#x27; of &#x27;ledger W7 is locked&#x27;, but got &#x27;ledger x is locked&#x27;

      + expected - actual

      -ledger x is locked
      +ledger W7 is locked
      
AssertionError: expected { error: &#x27;ledger x is locked&#x27; } to have property &#x27;error&#x27; of &#x27;ledger W7 is locked&#x27;, but got &#x27;ledger x is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:38:39)</failure></testcase>
<testcase classname="" name="g7" file="/srv/shop/m.js" time="0"><failure>expected { error: &#x27;ledger G7 is locked&#x27; } to have property &#x27;error&#x27; of &#x27;all is well&#x27;, but got &#x27;ledger G7 is locked&#x27;

      + expected - actual

      -ledger G7 is locked
      +all is well
      
AssertionError: expected { error: &#x27;ledger G7 is locked&#x27; } to have property &#x27;error&#x27; of &#x27;all is well&#x27;, but got &#x27;ledger G7 is locked&#x27;
    at Context.&#x3C;anonymous&#x3E; (m.js:41:40)</failure></testcase>
</testsuite>
