import fs from "node:fs";
import path from "node:path";
import { assemble } from "./assemble.js";
import { compileNative, compileWasm } from "./compile.js";
import { libraries, setUpLibraries } from "./libraries.js";
import { format, lint, setUpGettext } from "./lint.js";
import { commandLine, nativeBuild, nodeCommand, root } from "./paths.js";
import { updatePhrases } from "./phrases.js";
import { capture, run } from "./process.js";
import { replicate } from "./replicate.js";
import { runMainTests, runOtherBrowserTests } from "./run-tests.js";
import { fuzz, sanitize } from "./sanitizers.js";
import { setUpHeaders, setUpProgram, setUpToolchain } from "./toolchain.js";

/** @returns {Promise<import("./toolchain.js").Toolchain>} */
async function setUp() {
  const toolchain = await setUpToolchain();
  await setUpLibraries(toolchain.headers);
  return toolchain;
}

/** @returns {Promise<import("./toolchain.js").Toolchain>} */
async function buildSite() {
  const toolchain = await setUp();
  await compileWasm(toolchain);
  await assemble();
  return toolchain;
}

/** @returns {Promise<void>} */
async function buildAll() {
  await compileNative(await buildSite());
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
export const commands = {
  build: buildAll,
  async site() {
    await buildSite();
  },
  // For CMake, where only the native command is built.
  async headers() {
    await setUpLibraries(
      await setUpHeaders(),
      libraries.filter(({ conda }) => conda),
    );
  },
  async start() {
    await buildSite();
    run(process.execPath, [path.join(nodeCommand, "main.js"), "serve"]);
  },
  async test() {
    await buildAll();
    run(path.join(nativeBuild, "unit_tests"), []);
    runMainTests();
  },
  async browsers() {
    await buildSite();
    await setUpProgram("geckodriver", ["geckodriver=0.37.1"]);
    runOtherBrowserTests();
  },
  sanitize: async () => sanitize(await setUp()),
  fuzz: async (args) => fuzz(await setUp(), args),
  async soak(args) {
    await buildSite();
    run(process.execPath, [path.join("tests", "soak", "main.js"), ...args]);
  },
  async lint() {
    await buildAll();
    await lint();
  },
  format,
  async phrases() {
    await setUpGettext();
    updatePhrases();
  },
  async bench(args) {
    await buildAll();
    if (args.includes("--peer")) await setUpProgram("peer", ["gymnasium=1.3.0"]);
    run(process.execPath, [path.join("tests", "bench", "main.js"), ...args]);
  },
  async replicate() {
    await buildAll();
    replicate();
  },
  async docs() {
    await buildAll();
    fs.writeFileSync(path.join(root, "docs", "keys.md"), capture(commandLine, ["keys"]));
  },
};
