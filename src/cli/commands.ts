import type { Command } from "./command.ts";
import { config } from "./commands/config.ts";
import { doctor } from "./commands/doctor.ts";
import { list } from "./commands/list.ts";
import { match } from "./commands/match.ts";
import { show } from "./commands/show.ts";
import { verdict } from "./commands/verdict.ts";
import { verify } from "./commands/verify.ts";

export const COMMANDS: readonly Command[] = [match, list, show, verdict, verify, config, doctor];
