// Finds or installs the compilers, and puts them on this process's PATH.
import fs from "node:fs";
import path from "node:path";
import which from "which";
import { libraries } from "./libraries.js";
import { cache } from "./paths.js";
import { capture, launch, ToolError } from "./process.js";
import { stage } from "./progress.js";
import { unlessCurrent } from "./stamp.js";

const compilers = [
  "emscripten=4.0.9",
  "clang=21.1.8",
  "clangxx=21.1.8",
  "python=3.13",
  "nodejs=24.16.0",
  "cmake=4.4.4",
  "ninja=1.13.2",
];
// Emscripten's package pins binaryen 117, which cannot link at -O2; 121 lives beside it.
const binaryen = ["binaryen=121"];
const headerPackages = libraries.flatMap((library) => library.conda ?? []);
const oldestEmscripten = 4;

const whatToInstall =
  "LS Lab needs a C++ toolchain, and found none. Install micromamba " +
  "(https://mamba.readthedocs.io), or conda or mamba, and run this command again: the rest is " +
  `automatic. Emscripten ${oldestEmscripten} or later with CMake, both on the PATH, serves too.`;

/**
 * @typedef {object} Toolchain
 * @property {string} name changes whenever old build folders must not be reused
 * @property {string} [headers] the conda environment's include folder, where there is one
 * @property {string} [emscriptenCache] where the pinned Emscripten keeps the libraries that it builds
 */

/** @param {string} program @returns {boolean} */
export const isInstalled = (program) => which.sync(program, { nothrow: true }) !== null;

/**
 * @param {string} manager
 * @param {string} name
 * @param {string[]} packages
 * @param {string} [estimate]
 * @returns {Promise<string>} the environment's prefix
 */
async function condaEnvironment(manager, name, packages, estimate = "a few seconds") {
  const prefix = path.join(cache, name);
  // An environment has its own path built in, so it is made again when the checkout moves.
  await unlessCurrent(prefix, [prefix, ...packages].join("\n"), () => {
    const channel = ["--override-channels", "--channel", "conda-forge"];
    return stage(`Installing .cache/${name} with ${manager}`, `${estimate}, once`, () =>
      launch(manager, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]),
    );
  });
  return prefix;
}

/** @param {string} manager @returns {Promise<Toolchain>} */
async function pinnedToolchain(manager) {
  const packages = [...compilers, ...headerPackages];
  const prefix = await condaEnvironment(manager, "toolchain", packages, "500 MB to download");
  const emscriptenCache = path.join(cache, "emscripten");
  // An activated emsdk would send the pinned Emscripten to its own compiler.
  delete process.env.EM_CONFIG;
  Object.assign(process.env, {
    EM_BINARYEN_ROOT: await condaEnvironment(manager, "binaryen", binaryen),
    EM_CACHE: emscriptenCache,
    CXX: process.env.CXX ?? path.join(prefix, "bin", "clang++"),
    PATH: path.join(prefix, "bin") + path.delimiter + process.env.PATH,
  });
  // Otherwise the first library to be built holds the cache's lock, and all else waits for headers.
  if (!fs.existsSync(path.join(emscriptenCache, "sysroot_install.stamp")))
    await launch("embuilder", ["build", "sysroot"]);
  return {
    name: [process.env.CXX, ...compilers].join(" "),
    headers: path.join(prefix, "include"),
    emscriptenCache,
  };
}

/** @returns {Toolchain} */
function installedToolchain() {
  if (!isInstalled("emcc") || !isInstalled("cmake")) throw new ToolError(whatToInstall);
  const version = capture("emcc", ["-dumpversion"]).trim();
  if (Number.parseInt(version) < oldestEmscripten) {
    throw new ToolError(`Emscripten ${version} is too old. ${whatToInstall}`);
  }
  return { name: `${which.sync("emcc")} ${version} ${process.env.CXX ?? ""}` };
}

/** @returns {string | undefined} */
const condaManager = () => ["micromamba", "mamba", "conda"].find(isInstalled);

/** @returns {Promise<string | undefined>} an include folder with the libraries, and no compiler */
export async function setUpHeaders() {
  const manager = condaManager();
  return (
    manager && path.join(await condaEnvironment(manager, "headers", headerPackages), "include")
  );
}

/**
 * Puts a program from conda-forge on the PATH. Without conda, it must be there already.
 * @param {string} name
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
export async function setUpProgram(name, packages) {
  const manager = condaManager();
  if (!manager) return;
  const prefix = await condaEnvironment(manager, name, packages);
  process.env.PATH = path.join(prefix, "bin") + path.delimiter + process.env.PATH;
}

/** @returns {string | undefined} the program that installs the pinned toolchain, if that is to be used */
const toolchainManager = () =>
  process.env.LSLAB_TOOLCHAIN === "installed" ? undefined : condaManager();

/** Throws unless both the page and the native programs can be built. It installs nothing. */
export function checkCompilers() {
  if (toolchainManager()) return;
  installedToolchain();
  if (!process.env.CXX && !["c++", "g++", "clang++"].some(isInstalled))
    throw new ToolError("The native command needs GCC or Clang, on the PATH or in CXX.");
}

/** @returns {Promise<Toolchain>} */
export async function setUpToolchain() {
  const manager = toolchainManager();
  return manager ? pinnedToolchain(manager) : installedToolchain();
}
