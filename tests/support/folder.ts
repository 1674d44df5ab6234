// @ts-nocheck: tests have no type annotations.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run, tempDir, withArgs } from "./programs.ts";

export const PORT_LINE = "Error: listen EADDRINUSE: address already in use :::4317";
export const PORT = {
  summary: "Two test files start the collector on one port.",
  workaround: "Give each its own.",
  confirm: "Run them one after the other.",
  messages: ["address already in use :::4317"],
  tags: ["flaky"],
};

/** A temporary folder with these files. What is neither text nor bytes is written as JSON. */
export function folderWith(files) {
  const folder = tempDir();
  const write = (name, content) => {
    const path = join(folder.path, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { ...folder, write };
}

/** Runs a command of the program in a folder, offline. */
export function runIn(program, cwd, args, options = {}) {
  return run({ ...withArgs(program, ...args, "--offline"), cwd, ...options });
}

export const likelySlugs = ({ findings }) =>
  findings.filter(({ confidence }) => confidence === "likely").map(({ slug }) => slug).sort();
