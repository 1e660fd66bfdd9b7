import fs from "node:fs";
import path from "node:path";
import { serve } from "../web/command/serve.js";
import { assemble, assemblePage } from "./assemble.js";
import { setUpChromium } from "./chromium.js";
import { compileModules, compileNative, compilePage } from "./compile.js";
import { runDoctest } from "./doctest.js";
import { buildEmscriptenLibraries } from "./emscripten-libraries.js";
import { libraries, setUpLibraries } from "./libraries.js";
import { format, lint, setUpGettext } from "./lint.js";
import { commandLine, nativeBuild, root, site } from "./paths.js";
import { updatePhrases } from "./phrases.js";
import { capture, run, ToolError } from "./process.js";
import { sideBySide, stage } from "./progress.js";
import { replicate } from "./replicate.js";
import { runMainTests, runOtherBrowserTests } from "./run-tests.js";
import { fuzz, sanitize } from "./sanitizers.js";
import { checkCompilers, setUpHeaders, setUpProgram, setUpToolchain } from "./toolchain.js";

/** @typedef {import("./toolchain.js").Toolchain} Toolchain */

/** @returns {Promise<Toolchain>} */
async function setUpNative() {
  checkCompilers();
  const toolchain = await setUpToolchain();
  await setUpLibraries(toolchain.headers);
  return toolchain;
}

/**
 * @param {Toolchain} toolchain
 * @param {(toolchain: Toolchain) => Promise<void>} compileWasm
 * @param {() => Promise<void>} gather
 * @returns {Promise<void>}
 */
async function buildForWeb(toolchain, compileWasm, gather) {
  await sideBySide(
    buildEmscriptenLibraries(toolchain),
    setUpLibraries(toolchain.headers).then(() => compileWasm(toolchain)),
  );
  await stage("Gathering the site", "a few seconds", gather);
}

/** @param {Toolchain} toolchain @returns {Promise<void>} */
const buildSite = (toolchain) => buildForWeb(toolchain, compileModules, assemble);

/** @returns {Promise<void>} */
async function buildAll() {
  const toolchain = await setUpNative();
  await sideBySide(buildSite(toolchain), compileNative(toolchain));
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
export const commands = {
  build: buildAll,
  site: async () => buildSite(await setUpToolchain()),
  // For CMake, where only the native command is built.
  async headers() {
    await setUpLibraries(
      await setUpHeaders(),
      libraries.filter(({ conda }) => conda),
    );
  },
  async start() {
    // The port is taken first, so that a wrong one is not found only after the build.
    const port = process.env.PORT ? Number(process.env.PORT) : undefined;
    const { server, address } = await serve(site, port).catch((error) => {
      throw new ToolError(`Cannot serve on PORT=${process.env.PORT}: ${error.message}`);
    });
    server.unref();
    await buildForWeb(await setUpToolchain(), compilePage, assemblePage);
    server.ref();
    console.log(`LS Lab is at ${address}  (Ctrl-C stops it)`);
  },
  async test() {
    checkCompilers();
    await setUpChromium();
    await buildAll();
    await runDoctest(path.join(nativeBuild, "unit_tests"));
    runMainTests();
  },
  async browsers() {
    await buildSite(await setUpToolchain());
    await setUpProgram("geckodriver", ["geckodriver=0.37.1"]);
    runOtherBrowserTests();
  },
  sanitize: async () => sanitize(await setUpNative()),
  fuzz: async (args) => fuzz(await setUpNative(), args),
  async soak(args) {
    await setUpChromium();
    await buildSite(await setUpToolchain());
    run(process.execPath, [path.join("tests", "soak", "main.js"), ...args]);
  },
  async lint() {
    const toolchain = await setUpNative();
    await buildSite(toolchain); // for the modules' types
    await lint(toolchain);
  },
  format,
  async phrases() {
    await setUpGettext();
    updatePhrases();
  },
  async bench(args) {
    if (args.includes("--page")) await setUpChromium();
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
