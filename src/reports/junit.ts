// Follows the elements of a JUnit report. The counts in its attributes are often wrong, and not used.
import { firstIndexWhere } from "../base/collections.ts";
import type { Diagnoser } from "../diagnose/diagnoser.ts";
import type { Finding } from "../diagnose/finding.ts";
import { Elsewhere } from "./elsewhere.ts";
import {
  beginDiagnosis,
  diagnoseTest,
  type FailedTest,
  headingOf,
  type TestCase,
  titleOf,
} from "./failed_test.ts";
import { Section } from "./section.ts";
import type { Attributes, Listener } from "./xml.ts";

export const ROOTS = ["testsuites", "testsuite"];

interface Suite {
  name: string;
  line: number;
  output: Section;
  /** At any depth. */
  testCount: number;
  /** The first test waits for the end of the suite: with no other test, the output is that test's. */
  first?: TestCase;
}

/** An open element: what the element is a part of, and where its text goes. */
interface Element {
  suite: Suite;
  test?: TestCase;
  /** Whether a failure or an output right within the element is that of the test or the suite. */
  isOwner: boolean;
  add?(text: string): void;
  close?(): void;
}

export class JunitListener implements Listener {
  /** The name of a top element that is no suite. */
  foreignRoot?: string;
  readonly #failed: FailedTest[] = [];
  readonly #open: Element[] = [];
  readonly #elsewhere: Elsewhere;

  /** `ofMessages` reads the text that belongs to no failure. */
  constructor(private readonly diagnoser: Diagnoser, ofMessages: Diagnoser) {
    this.#elsewhere = new Elsewhere(ofMessages.begin());
  }

  open(name: string, attributes: Attributes, line: number): void {
    const parent = this.#open.at(-1);
    if (!parent && !ROOTS.includes(name)) this.foreignRoot ??= name;
    this.#open.push(
      parent ? this.#child(parent, name, attributes, line) : this.#suite(attributes, line),
    );
  }

  text(text: string, line: number): void {
    const add = this.#open.at(-1)?.add;
    if (add) add(text);
    else this.stray(text, line);
  }

  stray(text: string, line: number): void {
    if (text.trim() === "") return;
    this.#elsewhere.moveTo(line);
    this.#elsewhere.add(text);
  }

  close(): void {
    this.#open.pop()?.close?.();
  }

  /** In a report that is cut short, the open elements end here. */
  end(): { failed: FailedTest[]; elsewhere: Finding[] } {
    while (this.#open.length > 0) this.close();
    // Go fails a test when its subtest fails, and then that is one failure.
    const paths = this.#failed.map(({ path }) => path).sort();
    const failed = this.#failed.filter(({ path, isBare }) => !(isBare && hasChild(paths, path)));
    return { failed: failed.sort((a, b) => a.line - b.line), elsewhere: this.#elsewhere.end() };
  }

  #child(parent: Element, name: string, attributes: Attributes, line: number): Element {
    const { suite, test } = parent;
    if (name === "testcase") {
      const own = this.#test(
        attributes.classname ?? "",
        attributes.name ?? "",
        line,
      );
      return { suite, test: own, isOwner: true, close: () => this.#addTest(own, suite) };
    }
    if (!parent.isOwner) {
      // Such as a property.
      this.stray(attributes.value ?? "", line);
      return { suite, test, isOwner: false, add: parent.add };
    }
    if (name === "failure" || name === "error") {
      const own = test ?? this.#test("", suite.name, line);
      const { type = "", message = "" } = attributes;
      const section = new Section(() => beginDiagnosis(own, this.diagnoser));
      section.add(headingOf(type, message));
      own.failures.push({ type, message, section });
      const close = test ? undefined : (): void => this.#addTest(own, suite);
      return { suite, test: own, isOwner: false, add: (text) => section.add(text), close };
    }
    if (name === "system-out" || name === "system-err") {
      const { output } = test ?? suite;
      return {
        suite,
        test,
        isOwner: false,
        add: (text) => output.add(text),
        close: () => output.add("\n"),
      };
    }
    // Any other element may hold tests: Node has been seen to call a suite "undefined".
    if (!test && name !== "properties") return this.#suite(attributes, line, suite);
    // A skip, or an attempt such as flakyFailure.
    this.#elsewhere.moveTo(test?.line ?? line);
    this.#elsewhere.add(`${attributes.message ?? ""}\n`);
    return { suite, test, isOwner: false, add: (text) => this.#elsewhere.add(text) };
  }

  #suite({ name = "" }: Attributes, line: number, parent?: Suite): Element {
    this.stray(name, line);
    const suite: Suite = {
      name,
      line,
      output: new Section(() => this.diagnoser.begin()),
      testCount: 0,
    };
    const close = (): void => {
      const { first, output, testCount } = suite;
      const isOutputOfFirst = testCount === 1 && first !== undefined && first.failures.length > 0;
      if (first) this.#finish(first, isOutputOfFirst ? [output] : []);
      if (!isOutputOfFirst) this.#elsewhere.addSection(output, line);
      if (parent) parent.testCount += testCount;
    };
    return { suite, isOwner: true, close };
  }

  #test(className: string, name: string, line: number): TestCase {
    const output = new Section(() => beginDiagnosis({ className, name }, this.diagnoser));
    return { className, name, line, failures: [], output };
  }

  #addTest(test: TestCase, suite: Suite): void {
    if (++suite.testCount === 1) suite.first = test;
    else this.#finish(test, []);
  }

  #finish(test: TestCase, lent: Section[]): void {
    if (test.failures.length > 0) {
      this.#failed.push(diagnoseTest(test, [test.output, ...lent], this.diagnoser));
      return;
    }
    this.#elsewhere.moveTo(test.line);
    this.#elsewhere.add(titleOf(test));
    this.#elsewhere.addSection(test.output, test.line);
  }
}

/** Whether any of the sorted paths is below this path. */
function hasChild(paths: readonly string[], path: string): boolean {
  const prefix = `${path}/`;
  return paths[firstIndexWhere(paths, (other) => other >= prefix)]?.startsWith(prefix) ?? false;
}
