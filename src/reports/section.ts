import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Finding } from "../diagnose/finding.ts";

const MAX_HELD_LENGTH = 1 << 20;
/** Enough to find the line that tells what went wrong. */
const HEAD_LENGTH = 4096;

/**
 * The text of a failure, or the output of a test or a suite. Whose text that is shows only when an
 * element ends, so a section holds the text. A long text is diagnosed by itself as it comes.
 */
export class Section {
  #held = "";
  #head = "";
  #diagnosis?: Diagnosis;
  #findings?: Finding[];

  /** `begin` starts the diagnosis of a long text. */
  constructor(private readonly begin: () => Diagnosis) {}

  add(text: string): void {
    if (this.#diagnosis) return this.#diagnosis.write(text);
    this.#held += text;
    if (this.#held.length > MAX_HELD_LENGTH) this.letGo();
  }

  /** From now on the text is in `findings`, and not in `held`. */
  letGo(): void {
    if (this.#diagnosis) return;
    this.#head = this.head;
    this.#diagnosis = this.begin();
    this.#diagnosis.write(this.#held);
    this.#held = "";
  }

  get held(): string {
    return this.#held;
  }

  get head(): string {
    return this.#head || this.#held.slice(0, HEAD_LENGTH);
  }

  get isLetGo(): boolean {
    return this.#diagnosis !== undefined;
  }

  /** Ends the text. */
  get findings(): Finding[] {
    return this.#findings ??= this.#diagnosis?.end() ?? [];
  }
}
