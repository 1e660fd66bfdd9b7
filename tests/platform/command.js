import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { commandLine, nativeBuild } from "../../tools/paths.js";

/** A copy of the command with no lslab-avx2 beside it, which therefore runs four lanes. */
export function narrowCommand() {
  const copy = path.join(nativeBuild, "alone", "lslab");
  fs.cpSync(commandLine, copy);
  return copy;
}

export const lslab = (...args) =>
  spawnSync(commandLine, args, { encoding: "utf8", maxBuffer: Infinity });
export const run = (...args) => JSON.parse(lslab("run", ...args, "--format", "json").stdout);

/** An empty folder, and the command line working in it. */
export function workplace(t) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "lslab-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  return {
    cwd,
    lslab: (line) =>
      spawnSync(commandLine, line.split(" "), { cwd, encoding: "utf8", maxBuffer: Infinity }),
    write: (name, text) => fs.writeFileSync(path.join(cwd, name), text),
    read: (name) => fs.readFileSync(path.join(cwd, name), "utf8"),
  };
}
