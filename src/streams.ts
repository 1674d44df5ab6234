import process from "node:process";

/** The most that one MCP message, or a command's stdin, may hold. */
export const MAX_INPUT_MIB = 10;

export interface Output {
  write(text: string): void;
  /** Settles once all that was written has left the process. */
  flushed(): Promise<void>;
  isTerminal: boolean;
}

export interface Streams {
  input(): AsyncIterable<Uint8Array>;
  inputIsTerminal: boolean;
  stdout: Output;
  stderr: Output;
}

export function processStreams(): Streams {
  return {
    input: () => process.stdin,
    inputIsTerminal: Boolean(process.stdin.isTTY),
    // With no one reading the answers there is nothing left to do; warnings can be done without.
    stdout: outputTo(process.stdout, () => process.exit(0)),
    stderr: outputTo(process.stderr, () => {}),
  };
}

function outputTo(
  stream: typeof process.stdout | typeof process.stderr,
  onClosed: () => void,
): Output {
  let lastWrite = Promise.resolve();
  stream.on("error", onClosed);
  return {
    write(text) {
      // Node reports a closed pipe as an event, and Deno 1.41 throws.
      lastWrite = new Promise<void>((resolve) => stream.write(text, () => resolve())).catch(
        onClosed,
      );
    },
    flushed: () => lastWrite,
    isTerminal: Boolean(stream.isTTY),
  };
}
