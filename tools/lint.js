import { compileEachFileAlone } from "./compile.js";
import { filesIn } from "./paths.js";
import { checkTranslations } from "./phrases.js";
import { run } from "./process.js";
import { tidy } from "./tidy.js";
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
  ["src", "tests", "docs", "cmake"].flatMap((folder) => filesIn(folder, /\.(cpp|h)$/));

/** @returns {Promise<void>} */
export async function format() {
  await setUpLinters();
  run("clang-format", ["-i", ...cppSources()]);
  run("npx", ["prettier", "--log-level=warn", "--write", ...webSources]);
}

/** @param {import("./toolchain.js").Toolchain} toolchain @returns {Promise<void>} */
export async function lint(toolchain) {
  await setUpLinters();
  run("clang-format", ["--dry-run", "--Werror", ...cppSources()]);
  run("npx", ["prettier", "--check", ...webSources]);
  run("npx", ["eslint", "--max-warnings=0"]);
  run("npx", ["tsc"]);
  await setUpGettext();
  checkTranslations();
  await compileEachFileAlone(toolchain);
  await tidy();
}
