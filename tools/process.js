import { spawnSync } from "node:child_process";
import { root } from "./paths.js";

/** A failure whose message is all that the reader needs; it is printed without a stack. */
export class ToolError extends Error {}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {string} what the program wrote, where `options` captures it
 */
function spawn(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: Infinity, ...options });
  if (result.status !== 0) {
    const cause = result.error?.message ?? result.stderr?.toString().trim() ?? "see above";
    throw new ToolError(`${program} failed: ${cause}`);
  }
  return result.stdout?.toString() ?? "";
}

/**
 * Runs a program with its output on the terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  spawn(program, args, { stdio: "inherit", ...options });
}

/**
 * Runs a program quietly.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its standard output
 */
export function capture(program, args, options = {}) {
  return spawn(program, args, options);
}
