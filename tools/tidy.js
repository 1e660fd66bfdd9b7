// clang-tidy on the build's units, which takes under half as long as file by file.
import fs from "node:fs";
import path from "node:path";
import { configure, native, wasm } from "./compile.js";
import { build, root } from "./paths.js";
import { capture, launch } from "./process.js";
import { sideBySide, stage } from "./progress.js";

// These checks pass over included files, so the few sources that they concern are also read alone.
const mainFileChecks = "-*,misc-unused-*-decls,readability-redundant-preprocessor";
const concernsMainFileChecks = /^\s*(using [\w:]+;|namespace \w+ =|#\s*if)/m;

/** @param {string} folder @param {string[]} files @param {string[]} options @returns {Promise<void>} */
async function runTidy(folder, files, options) {
  if (files.length === 0) return; // which would mean all
  const patterns = files.map((file) => `/${path.relative(root, file)}$`);
  await launch(
    "run-clang-tidy",
    ["-quiet", "-hide-progress", "-p", folder, ...options, ...patterns],
    {
      onLine: (line) => /^(\d+ warnings? generated\.)?$/.test(line) || console.log(line),
    },
  );
}

/**
 * @param {string} name
 * @param {import("./compile.js").Configuration} configuration
 * @param {string[]} flags
 * @returns {Promise<void>}
 */
async function tidyUnits(name, { cmake }, flags) {
  // clang-tidy is of another version than the compiler, and cannot read its precompiled headers.
  const folder = path.join(build, `tidy-${name}`);
  fs.rmSync(folder, { recursive: true, force: true });
  await configure({ folder, cmake: [...cmake, "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"] });

  /** @type {{file: string, command: string}[]} */
  const commands = JSON.parse(fs.readFileSync(path.join(folder, "compile_commands.json"), "utf8"));
  /** @param {boolean} alone @returns {string[]} */
  const files = (alone) =>
    commands
      .filter(({ command }) => command.includes("-fsyntax-only") === alone)
      .map(({ file }) => file);
  const options = flags.map((flag) => `-extra-arg=${flag}`);
  await runTidy(folder, files(false), options);
  await runTidy(
    folder,
    files(true).filter((file) => concernsMainFileChecks.test(fs.readFileSync(file, "utf8"))),
    [...options, `-checks=${mainFileChecks}`],
  );
}

/** @returns {Promise<void>} */
export const tidy = () =>
  stage("Running clang-tidy", "about 2 minutes", async () => {
    const wasmFlags = capture("em++", ["-fwasm-exceptions", "--cflags"]).trim().split(/\s+/);
    await sideBySide(tidyUnits("native", native, []), tidyUnits("wasm", wasm, wasmFlags));
  });
