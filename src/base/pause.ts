import { setImmediate } from "node:timers";

/** How long other requests may have to wait. */
const TURN_MS = 20;

/** Called often during long work. It may let other work run, or stop this work by throwing. */
export type Pause = () => void | Promise<void>;

/** Gives way once in each turn, and throws once the signal is aborted. */
export function takingTurns(signal?: AbortSignal): Pause {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < TURN_MS) return;
    await new Promise((resolve) => setImmediate(resolve));
    signal?.throwIfAborted();
    turnStart = performance.now();
  };
}
