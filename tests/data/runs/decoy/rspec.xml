<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="1" failures="2" errors="0" time="0.026698" timestamp="2026-12-29T04:32:15+00:00" hostname="host">
<testcase classname="a_spec" name="Shop says ledger is locked" file="./a_spec.rb" time="0.000146"></testcase>
<testcase classname="a_spec" name="Shop skips while ledger is locked" file="./a_spec.rb" time="0.000013"><skipped/></testcase>
<testcase classname="a_spec" name="Shop adds" file="./a_spec.rb" time="0.019370"><failure message="
expected: 41
     got: 42

(compared using ==)
" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: it(&quot;adds&quot;) { expect(open_).to eq 41 } # ledger is locked

  expected: 41
       got: 42

  (compared using ==)
./a_spec.rb:5:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="a_spec" name="Shop throws" file="./a_spec.rb" time="0.001503"><failure message="expected RuntimeError with &quot;ledger is locked&quot; but nothing was raised" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: it(&quot;throws&quot;) { expect { 1 }.to raise_error(RuntimeError, &quot;ledger is locked&quot;) }
  expected RuntimeError with &quot;ledger is locked&quot; but nothing was raised
./a_spec.rb:6:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
