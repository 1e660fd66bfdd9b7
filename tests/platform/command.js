import { spawnSync } from "node:child_process";
import { commandLine } from "../../tools/paths.js";

export const lslab = (...args) =>
  spawnSync(commandLine, args, { encoding: "utf8", maxBuffer: Infinity });
export const run = (...args) => JSON.parse(lslab("run", ...args, "--format", "json").stdout);
