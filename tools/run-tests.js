// Finds the JavaScript tests, and runs their files side by side.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root } from "./paths.js";
import { run } from "./process.js";

const otherBrowsers = path.join("tests", "other-browsers");

// A test of the page spends half its time waiting for the next frame. Each has a browser's memory.
const filesAtOnce = Math.min(2 * os.availableParallelism(), 8);

// Only a test that hangs takes this long.
const minutesForFile = 15;

/** @param {string} folder @returns {string[]} the test files in it, at any depth */
const testFiles = (folder) =>
  fs
    .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => path.join(folder, file));

/** @param {string[]} files */
function runTests(files) {
  run(process.execPath, [
    "--test",
    `--test-concurrency=${filesAtOnce}`,
    `--test-timeout=${60_000 * minutesForFile}`,
    "--test-reporter=spec",
    ...files,
  ]);
}

/** Runs the JavaScript tests that need only Node and Chromium. */
export function runMainTests() {
  runTests(testFiles("tests").filter((file) => !file.startsWith(otherBrowsers)));
}

/** Runs the page's main paths in Firefox and WebKitGTK. */
export function runOtherBrowserTests() {
  runTests(testFiles(otherBrowsers));
}
