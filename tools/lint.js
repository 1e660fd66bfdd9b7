import fs from "node:fs";
import path from "node:path";
import { nativeBuild, root, wasmBuild } from "./paths.js";
import { checkTranslations } from "./phrases.js";
import { capture, run } from "./process.js";
import { setUpProgram } from "./toolchain.js";

// From version 22, clang-tidy skips the libraries' headers, and takes a fifth of the time.
/** @returns {Promise<void>} */
const setUpLinters = () => setUpProgram("linters", ["clang-tools=22.1.0", "clang-22=22.1.0"]);

/** @returns {Promise<void>} */
export const setUpGettext = () => setUpProgram("gettext", ["gettext-tools=0.25.1"]);

const webSources = [
  "web/**/*.{js,ts,css,html}",
  "!web/lessons/ja.html", // with no spaces to break at, its lines would be broken inside tags
  "src/**/*.ts",
  "tools/*.js",
  "docs/examples/*.js",
  "tests/**/*.js",
  "*.js",
];

/** @returns {string[]} */
const cppSources = () =>
  ["src", "tests", "docs"].flatMap((folder) =>
    fs
      .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(cpp|h)$/.test(file))
      .map((file) => path.join(root, folder, file)),
  );

/** @param {string} folder @returns {string[]} our files that this build compiles */
function compiledIn(folder) {
  /** @type {{file: string}[]} */
  const commands = JSON.parse(fs.readFileSync(path.join(folder, "compile_commands.json"), "utf8"));
  return cppSources().filter((source) => commands.some(({ file }) => file === source));
}

/** @param {string} folder @param {string[]} files @param {string[]} flags */
function tidy(folder, files, flags) {
  const patterns = files.map((file) => `${path.relative(root, file)}$`);
  run("run-clang-tidy", [
    "-quiet",
    "-p",
    folder,
    ...flags.map((flag) => `-extra-arg=${flag}`),
    ...patterns,
  ]);
}

/** @returns {Promise<void>} */
export async function format() {
  await setUpLinters();
  run("clang-format", ["-i", ...cppSources()]);
  run("npx", ["prettier", "--log-level=warn", "--write", ...webSources]);
}

/** @returns {Promise<void>} */
export async function lint() {
  await setUpLinters();
  run("clang-format", ["--dry-run", "--Werror", ...cppSources()]);
  run("npx", ["prettier", "--check", ...webSources]);
  run("npx", ["eslint", "--max-warnings=0"]);
  run("npx", ["tsc"]);
  await setUpGettext();
  checkTranslations();

  const native = compiledIn(nativeBuild);
  tidy(nativeBuild, native, []);
  const wasmOnly = compiledIn(wasmBuild).filter((file) => !native.includes(file));
  tidy(wasmBuild, wasmOnly, capture("em++", ["-fwasm-exceptions", "--cflags"]).trim().split(/\s+/));
}
