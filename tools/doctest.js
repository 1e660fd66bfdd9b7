import path from "node:path";
import { root } from "./paths.js";
import { launch } from "./process.js";
import { stage } from "./progress.js";

/** @param {string} program @param {string[]} [args] @returns {Promise<void>} */
export const runDoctest = (program, args = []) =>
  stage(`Running ${path.relative(root, program)}`, "a minute or less", () =>
    launch(program, args, { onLine: console.log }),
  );
