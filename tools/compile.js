import fs from "node:fs";
import os from "node:os";
import { nativeBuild, wasmBuild } from "./paths.js";
import { launch } from "./process.js";
import { sideBySide, stage } from "./progress.js";
import { unlessCurrent } from "./stamp.js";
import { isInstalled } from "./toolchain.js";

/** @typedef {import("./toolchain.js").Toolchain} Toolchain */

/**
 * @typedef {object} Configuration
 * @property {string} folder
 * @property {string[]} cmake the command that configures
 */

/** @type {Configuration} */
export const wasm = { folder: wasmBuild, cmake: ["emcmake", "cmake"] };
/** @type {Configuration} */
export const native = { folder: nativeBuild, cmake: ["cmake"] };

/** @param {Configuration} configuration @returns {Promise<void>} */
export function configure({ folder, cmake: [program, ...args] }) {
  fs.mkdirSync(folder, { recursive: true });
  return launch(program, [...args, "-B", folder, ...(isInstalled("ninja") ? ["-G", "Ninja"] : [])]);
}

/**
 * @param {Toolchain} toolchain
 * @param {Configuration & {what: string, firstTime: string, targets?: string[]}} job
 * @returns {Promise<void>}
 */
export const compile = (toolchain, { what, firstTime, folder, cmake, targets = ["all"] }) =>
  stage(`Compiling ${what}`, `about ${firstTime} the first time`, async (report) => {
    const recipe = [folder, toolchain.name, ...cmake].join("\n");
    await unlessCurrent(folder, recipe, () => configure({ folder, cmake }));
    const jobs = String(os.availableParallelism());
    await launch("cmake", ["--build", folder, "--parallel", jobs, "--target", ...targets], {
      onLine(line) {
        const steps = line.match(/^\[ *(\d+\/\d+|\d+%)\]/); // as Ninja and Make count them
        if (steps) report(`at ${steps[1]}`);
        else if (!/^(-- |ninja: no work)/.test(line)) console.log(line);
      },
    });
  });

/** @param {Toolchain} toolchain @returns {Promise<void>} */
export const compilePage = (toolchain) =>
  compile(toolchain, { ...wasm, what: "the page", firstTime: "2 minutes", targets: ["page"] });

/** @param {Toolchain} toolchain @returns {Promise<void>} */
export const compileModules = (toolchain) =>
  compile(toolchain, { ...wasm, what: "the page and the npm package", firstTime: "3 minutes" });

/** @param {Toolchain} toolchain @returns {Promise<void>} */
export const compileNative = (toolchain) =>
  compile(toolchain, { ...native, what: "the native command and tests", firstTime: "3 minutes" });

/**
 * In a unit of several files, one that lacks an include may still compile after its neighbour.
 * @param {Toolchain} toolchain
 * @returns {Promise<void>}
 */
export function compileEachFileAlone(toolchain) {
  const job = { firstTime: "a minute", targets: ["each_file_alone"] };
  return sideBySide(
    compile(toolchain, { ...native, ...job, what: "each native file alone" }),
    compile(toolchain, { ...wasm, ...job, what: "each file of the page alone" }),
  );
}
