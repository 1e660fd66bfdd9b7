// The npm scripts. Until the npm packages are there, this file may import none of them.
import fs from "node:fs";
import path from "node:path";
import { root } from "./paths.js";
import { launch, ToolError } from "./process.js";
import { stage } from "./progress.js";
import { unlessCurrent } from "./stamp.js";
import { announceFirstRun, checkSystem } from "./system.js";

const [asked, ...args] = process.argv.slice(2);
// npm prepares a package to pack it or to install it from git, which needs the site. It also does so
// on a plain `npm install` in a checkout, which does not.
const installsHere =
  process.env.INIT_CWD === root && ["install", "ci"].includes(process.env.npm_command ?? "");
if (asked === "prepare" && installsHere) process.exit();

try {
  checkSystem();
  announceFirstRun(asked);
  const lock = fs.readFileSync(path.join(root, "package-lock.json"), "utf8");
  await unlessCurrent(path.join(root, "node_modules"), lock, () =>
    stage("Installing the npm packages", "about 10 s, once", () =>
      launch("npm", [
        ...["ci", "--include=dev", "--ignore-scripts", "--no-audit"],
        ...["--global=false", "--prefix", root, "--loglevel=error"],
      ]),
    ),
  );
  const { commands } = await import("./commands.js");
  await commands[asked === "prepare" ? "site" : asked](args);
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
