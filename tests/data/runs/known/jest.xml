<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="4" failures="2" errors="0" time="0.445">
  <testsuite name="undefined" errors="0" failures="2" skipped="1" timestamp="2026-12-29T04:32:41" time="0.294" tests="4">
    <testcase classname=" says ledger is locked" name=" says ledger is locked" time="0.003">
    </testcase>
    <testcase classname=" skips while ledger is locked" name=" skips while ledger is locked" time="0">
      <skipped/>
    </testcase>
    <testcase classname=" adds up" name=" adds up" time="0.001">
      <failure>Error: ledger is locked
    at exports.open (/app/lib.js:1:53)
    at Object.open (/app/a.jest.js:7:10)
    at Promise.finally.completed (/app/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/app/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/app/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/app/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/app/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/app/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/app/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/app/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/app/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/app/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/app/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/app/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname=" throws" name=" throws" time="0.003">
      <failure>Error: expect(received).toThrow(expected)

Expected substring: &quot;ledger is locked&quot;

Received function did not throw
    at Object.toThrow (/app/a.jest.js:10:19)
    at Promise.finally.completed (/app/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/app/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/app/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/app/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/app/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/app/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/app/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/app/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/app/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/app/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/app/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/app/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
  </testsuite>
</testsuites>