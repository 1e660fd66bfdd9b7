import fs from "node:fs";
import path from "node:path";
import { root } from "./paths.js";
import { run } from "./process.js";

/** @param {string} folder @returns {string[]} */
const testFiles = (folder) =>
  fs
    .readdirSync(path.join(root, "tests", folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => path.join("tests", folder, file));

/** @param {string[]} files */
const runTests = (files) =>
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files]);

/** Runs the JavaScript tests that need only Node and Chromium. */
export function runMainTests() {
  runTests(["platform", "tools", "lessons", "browser"].flatMap(testFiles));
}

/** Runs the page's main paths in Firefox and WebKitGTK. */
export function runOtherBrowserTests() {
  runTests(testFiles("other-browsers"));
}
