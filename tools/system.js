// What every command needs of the machine. It runs before there are any npm packages.
import fs from "node:fs";
import path from "node:path";
import { cache, root } from "./paths.js";
import { ToolError } from "./process.js";

const gigabytesNeeded = 4;

/** @type {Record<string, number>} on two cores */
const minutesAtFirst = { start: 3, site: 3, build: 5, test: 15 };

/** @returns {boolean} */
const isFirstRun = () => !fs.existsSync(cache);

/** Throws with what must be done first, if anything. */
export function checkSystem() {
  if (process.platform === "win32") {
    throw new ToolError(
      "LS Lab does not build on Windows itself. Use WSL: run `wsl --install`, then clone the " +
        "repository inside WSL and run this command there.",
    );
  }

  const { engines } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
  const oldest = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0)
    throw new ToolError(`LS Lab needs Node ${oldest} or later, and this is ${process.version}.`);

  const { bavail, bsize } = fs.statfsSync(root);
  const gigabytes = (bavail * bsize) / 1e9;
  if (isFirstRun() && gigabytes < gigabytesNeeded) {
    throw new ToolError(
      `Setting up needs ${gigabytesNeeded} GB of disk, and ${gigabytes.toFixed(1)} GB is free.`,
    );
  }
}

/** @param {string} command */
export function announceFirstRun(command) {
  if (!isFirstRun() || !(command in minutesAtFirst)) return;
  console.log(`The first time, this takes up to ${minutesAtFirst[command]} minutes on two cores.`);
}
