import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { root } from "./paths.js";

/** A failure whose message is all that the reader needs; it is printed without a stack. */
export class ToolError extends Error {}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {string} what the program wrote, where `options` captures it
 */
function runToEnd(program, args, options) {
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
  runToEnd(program, args, { stdio: "inherit", ...options });
}

/**
 * Runs a program quietly.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its standard output
 */
export function capture(program, args, options = {}) {
  return runToEnd(program, args, options);
}

/**
 * Runs a program while this one goes on. Its lines go to `onLine`, or else into its failure's message.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions & {onLine?: (line: string) => void}} [options]
 * @returns {Promise<void>}
 */
export async function launch(program, args, { onLine, ...options } = {}) {
  const child = spawn(program, args, { cwd: root, ...options, stdio: ["ignore", "pipe", "pipe"] });
  /** @type {string[]} */
  const lines = [];
  for (const input of [child.stdout, child.stderr])
    readline.createInterface({ input }).on("line", onLine ?? ((line) => lines.push(line)));
  const [status] = await once(child, "close").catch((error) => {
    throw new ToolError(`${program} failed: ${error.message}`);
  });
  if (status !== 0) throw new ToolError(`${program} failed: ${lines.join("\n") || "see above"}`);
}
