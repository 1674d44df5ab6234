import type { Command } from "../declaration.ts";
import { check } from "./check.ts";
import { config } from "./config.ts";
import { doctor } from "./doctor.ts";
import { list } from "./list.ts";
import { match } from "./match.ts";
import { scan } from "./scan.ts";
import { show } from "./show.ts";
import { verdict } from "./verdict.ts";
import { verify } from "./verify.ts";

export const COMMANDS: readonly Command[] = [
  match,
  scan,
  check,
  list,
  show,
  verdict,
  verify,
  config,
  doctor,
];
