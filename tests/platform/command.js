// The native command, as the tests call it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { commandLine } from "../../tools/paths.js";
import { scratchFolder } from "../scratch.js";

const asText = { encoding: "utf8", maxBuffer: Infinity };

export const lslab = (...args) => spawnSync(commandLine, args, asText);

/** What a command that must succeed writes as JSON. */
export function json(...args) {
  const { status, stdout, stderr } = lslab(...args, "--format", "json");
  assert.equal(status, 0, `lslab ${args.join(" ")}: ${stderr}`);
  return JSON.parse(stdout);
}

export const run = (...args) => json("run", ...args);

/** Runs a JSON file that holds `contents`. */
export function runFile(contents, ...args) {
  const file = path.join(scratchFolder(), "Saved.JSON"); // as some systems spell it
  fs.writeFileSync(file, JSON.stringify(contents));
  return run(file, ...args);
}

/** A copy of the command with no lslab-avx2 beside it, which therefore runs four lanes. */
export function narrowCommand() {
  const copy = path.join(scratchFolder(), "lslab");
  fs.cpSync(commandLine, copy);
  return copy;
}

/** An empty folder, and the command line working in it. */
export function workplace() {
  const cwd = scratchFolder();
  return {
    cwd,
    lslab: (line) => spawnSync(commandLine, line.split(" "), { cwd, ...asText }),
    write: (name, text) => fs.writeFileSync(path.join(cwd, name), text),
    read: (name) => fs.readFileSync(path.join(cwd, name), "utf8"),
    files: () => fs.readdirSync(cwd),
  };
}
