// A job's log repeats the job's commands, which may well search for the message.
import {
  examplesOf,
  type Form,
  hasForm,
  type MentionKind,
  type Place,
  rowsWhile,
} from "./place.ts";

const ECHOES: readonly Form[] = [
  // `set -x` in a shell, and the prompt of GitLab or Travis. The command itself did run, so a
  // message may start with the command's name.
  [
    /^(?:\++|\+\S+:\d+>|\$) (?:[a-z_./[:][\w./[-]* |\w+\+?=)(.*)/d,
    "+ grep -q 'disk is full' out.txt",
  ],
  [
    /^(?:#\d+ \[.*?\d+\/\d+\]|Step \d+\/\d+ :) RUN \S+ (.*)/d,
    "#5 [2/3] RUN grep 'disk is full' out.txt",
  ],
  [/^\[command\]\S+ (.*)/d, "[command]/usr/bin/git log --grep disk is full"],
  [
    /^(?:(?:HEAD is now at|Previous HEAD position was) [\da-f]{7,}|\[\S+ [\da-f]{7,}\]|Commit message:) (.*)/d,
    "HEAD is now at 1a2b3c4 Retry when the disk is full",
  ],
];

/** GitHub prints a step's script or inputs between "##[group]Run …" and "##[endgroup]". */
const STEP = /^(?:##\[group\])?Run /;
const SHELL = /^\s*shell: .*\{0\}/;
const SETTINGS = /^(?:with|env):$/;

function isInStepDefinition(place: Place): boolean {
  const isInside = (row: string): boolean => !STEP.test(row) && !row.startsWith("##[");
  const isHeading = STEP.test(place.text);
  if (!isHeading && !isInside(place.text)) return false;
  const below = rowsWhile(place, 1, (row) => isInside(row) && !SHELL.test(row));
  if (SHELL.test(place.near(below + 1) ?? "")) return true;
  const above = isHeading ? -1 : rowsWhile(place, -1, isInside);
  const [heading = "", second = ""] = [place.near(-above - 1), place.near(-above)];
  // A job's own "::group::Run tests" has neither of these under the heading, and holds real output.
  return heading.startsWith("##[group]Run ") &&
    (SETTINGS.test(second) || heading.endsWith(`]Run ${second}`));
}

export const ECHOED_COMMAND: MentionKind = {
  note: "The message is in a command or a commit's subject that the log repeats.",
  covers: (place) => hasForm(ECHOES, place) || isInStepDefinition(place),
  examples: [
    ...examplesOf(ECHOES),
    "+ pattern='disk is full'",
    "##[group]Run make\nmake\n# again if the disk is full\nshell: /usr/bin/bash -e {0}\n##[endgroup]",
    "##[group]Run a/retry@v3\nwith:\n  retry_on: disk is full\n##[endgroup]",
  ],
  lookalikes: [
    "+ ./save main\nsave: disk is full",
    "+ actual - expected\n+ 'disk is full'",
    "+ Error: disk is full",
    "##[group]Run tests\nError: disk is full\n##[endgroup]",
    "Error: disk is full\n##[group]Run make\nmake\nshell: /usr/bin/bash -e {0}",
  ],
};
