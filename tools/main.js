// The npm scripts. Until the npm packages are there, this file may import none of them.
import fs from "node:fs";
import path from "node:path";
import { root } from "./paths.js";
import { run, ToolError } from "./process.js";
import { unlessCurrent } from "./stamp.js";

try {
  const lock = fs.readFileSync(path.join(root, "package-lock.json"), "utf8");
  await unlessCurrent(path.join(root, "node_modules"), lock, () =>
    run("npm", ["ci", "--include=dev", "--loglevel=error"]),
  );
  const { commands } = await import("./commands.js");
  const [name, ...args] = process.argv.slice(2);
  await commands[name](args);
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
