import fs from "node:fs";
import os from "node:os";
import { nativeBuild, wasmBuild } from "./paths.js";
import { capture, run } from "./process.js";
import { unlessCurrent } from "./stamp.js";
import { isInstalled } from "./toolchain.js";

/**
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {string} folder
 * @param {string[]} cmake the command that configures
 * @param {string[]} [targets] without them, all
 * @returns {Promise<void>}
 */
export async function compile(toolchain, folder, [program, ...args], targets = ["all"]) {
  await unlessCurrent(folder, `${folder}\n${toolchain.name}`, () => {
    fs.mkdirSync(folder, { recursive: true });
    capture(program, [...args, "-B", folder, ...(isInstalled("ninja") ? ["-G", "Ninja"] : [])]);
  });
  run("cmake", [
    "--build",
    folder,
    "--parallel",
    String(os.availableParallelism()),
    "--target",
    ...targets,
  ]);
}

/** @param {import("./toolchain.js").Toolchain} toolchain @returns {Promise<void>} */
export const compileWasm = (toolchain) => compile(toolchain, wasmBuild, ["emcmake", "cmake"]);

/** @param {import("./toolchain.js").Toolchain} toolchain @returns {Promise<void>} */
export const compileNative = (toolchain) => compile(toolchain, nativeBuild, ["cmake"]);
