import type { Tally } from "../finding.ts";
import type { Reading } from "./reading.ts";
import type { Term } from "./terms.ts";

/** Recognizes one bug by the words of a text. */
export interface Detector {
  /** Every case has one of these terms. */
  triggers(): Term[];
  /** Adds what the passage's own rows have to say. */
  examine(reading: Reading, tally: Tally): void;
}
