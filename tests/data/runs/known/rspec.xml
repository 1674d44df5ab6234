<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="1" failures="2" errors="0" time="0.023148" timestamp="2026-12-29T04:32:53+00:00" hostname="host">
<testcase classname="a_spec" name="Shop says ledger is locked" file="./a_spec.rb" time="0.000143"></testcase>
<testcase classname="a_spec" name="Shop skips while ledger is locked" file="./a_spec.rb" time="0.000011"><skipped/></testcase>
<testcase classname="a_spec" name="Shop adds" file="./a_spec.rb" time="0.000093"><failure message="ledger is locked" type="RuntimeError">Failure/Error: def open_; raise %w[ledger is locked].join(&quot; &quot;) if ENV[&quot;KNOWN&quot;]==&quot;1&quot;; 42; end

RuntimeError:
  ledger is locked
./a_spec.rb:1:in `open_&apos;
./a_spec.rb:5:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="a_spec" name="Shop throws" file="./a_spec.rb" time="0.021514"><failure message="expected RuntimeError with &quot;ledger is locked&quot; but nothing was raised" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: it(&quot;throws&quot;) { expect { 1 }.to raise_error(RuntimeError, &quot;ledger is locked&quot;) }
  expected RuntimeError with &quot;ledger is locked&quot; but nothing was raised
./a_spec.rb:6:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
