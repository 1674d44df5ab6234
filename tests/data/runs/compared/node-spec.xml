<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="w1" time="0.006843" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'ledger x is locked'- 'ledger W1 is locked'          ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'ledger x is locked'- 'ledger W1 is locked'          ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'ledger x is locked'
- 'ledger W1 is locked'
          ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'ledger x is locked'
  - 'ledger W1 is locked'
            ^
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:5:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'ledger x is locked',
    expected: 'ledger W1 is locked',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="g1" time="0.000256" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'ledger G1 is locked'- 'all is well'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'ledger G1 is locked'- 'all is well'">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'ledger G1 is locked'
- 'all is well'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'ledger G1 is locked'
  - 'all is well'
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:8:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'ledger G1 is locked',
    expected: 'all is well',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="w2" time="0.008970" classname="test" failure="The input did not match the regular expression /ledger W2 is locked/. Input:'ledger x is locked'">
		<failure type="testCodeFailure" message="The input did not match the regular expression /ledger W2 is locked/. Input:'ledger x is locked'">
[Error [ERR_TEST_FAILURE]: The input did not match the regular expression /ledger W2 is locked/. Input:

'ledger x is locked'
] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: The input did not match the regular expression /ledger W2 is locked/. Input:
  
  'ledger x is locked'
  
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:11:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'ledger x is locked',
    expected: /ledger W2 is locked/,
    operator: 'match'
  }
}
		</failure>
	</testcase>
	<testcase name="g2" time="0.000255" classname="test" failure="The input did not match the regular expression /all is well/. Input:'ledger G2 is locked'">
		<failure type="testCodeFailure" message="The input did not match the regular expression /all is well/. Input:'ledger G2 is locked'">
[Error [ERR_TEST_FAILURE]: The input did not match the regular expression /all is well/. Input:

'ledger G2 is locked'
] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: The input did not match the regular expression /all is well/. Input:
  
  'ledger G2 is locked'
  
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:14:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'ledger G2 is locked',
    expected: /all is well/,
    operator: 'match'
  }
}
		</failure>
	</testcase>
	<testcase name="w3" time="0.001389" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {    a: {      b: 2,+     error: 'ledger x is locked'-     error: 'ledger W3 is locked'    },    id: 1,    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {    a: {      b: 2,+     error: 'ledger x is locked'-     error: 'ledger W3 is locked'    },    id: 1,    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
    a: {
      b: 2,
+     error: 'ledger x is locked'
-     error: 'ledger W3 is locked'
    },
    id: 1,
    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
      a: {
        b: 2,
  +     error: 'ledger x is locked'
  -     error: 'ledger W3 is locked'
      },
      id: 1,
      more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
    }
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:17:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { id: 1, a: [Object], more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' },
    expected: { id: 1, a: [Object], more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="g3" time="0.000317" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {    a: {      b: 2,+     error: 'ledger G3 is locked'-     error: 'all is well'    },    id: 1,    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {    a: {      b: 2,+     error: 'ledger G3 is locked'-     error: 'all is well'    },    id: 1,    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
    a: {
      b: 2,
+     error: 'ledger G3 is locked'
-     error: 'all is well'
    },
    id: 1,
    more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
      a: {
        b: 2,
  +     error: 'ledger G3 is locked'
  -     error: 'all is well'
      },
      id: 1,
      more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
    }
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:20:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { id: 1, a: [Object], more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' },
    expected: { id: 1, a: [Object], more: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="w4" time="0.000679" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  Comparison {+   message: 'ledger x is locked'-   message: 'ledger W4 is locked'  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  Comparison {+   message: 'ledger x is locked'-   message: 'ledger W4 is locked'  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  Comparison {
+   message: 'ledger x is locked'
-   message: 'ledger W4 is locked'
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    Comparison {
  +   message: 'ledger x is locked'
  -   message: 'ledger W4 is locked'
    }
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:23:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: Error: ledger x is locked
        at assert.throws.message (/srv/shop/n.cjs:23:31)
        at getActual (node:assert:498:5)
        at Function.throws (node:assert:644:24),
    expected: { message: 'ledger W4 is locked' },
    operator: 'throws'
  }
}
		</failure>
	</testcase>
	<testcase name="g4" time="0.000332" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  Comparison {+   message: 'ledger G4 is locked'-   message: 'all is well'  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  Comparison {+   message: 'ledger G4 is locked'-   message: 'all is well'  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  Comparison {
+   message: 'ledger G4 is locked'
-   message: 'all is well'
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    Comparison {
  +   message: 'ledger G4 is locked'
  -   message: 'all is well'
    }
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:26:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: Error: ledger G4 is locked
        at assert.throws.message (/srv/shop/n.cjs:26:31)
        at getActual (node:assert:498:5)
        at Function.throws (node:assert:644:24),
    expected: { message: 'all is well' },
    operator: 'throws'
  }
}
		</failure>
	</testcase>
	<testcase name="g5" time="0.004401" classname="test" failure="Expected &amp;quot;actual&amp;quot; to be strictly unequal to:'ledger G5 is locked'">
		<failure type="testCodeFailure" message="Expected &amp;quot;actual&amp;quot; to be strictly unequal to:'ledger G5 is locked'">
[Error [ERR_TEST_FAILURE]: Expected "actual" to be strictly unequal to:

'ledger G5 is locked'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected "actual" to be strictly unequal to:
  
  'ledger G5 is locked'
      at TestContext.&lt;anonymous> (/srv/shop/n.cjs:29:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'ledger G5 is locked',
    expected: 'ledger G5 is locked',
    operator: 'notStrictEqual'
  }
}
		</failure>
	</testcase>
	<!-- tests 9 -->
	<!-- suites 0 -->
	<!-- pass 0 -->
	<!-- fail 9 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 285.641135 -->
</testsuites>
