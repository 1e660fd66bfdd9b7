import fs from "node:fs";
import path from "node:path";
import { assemble } from "./assemble.js";
import { compileNative, compileWasm } from "./compile.js";
import { setUpLibraries } from "./libraries.js";
import { format, lint } from "./lint.js";
import { commandLine, nativeBuild, root } from "./paths.js";
import { capture, run, ToolError } from "./process.js";
import { replicate } from "./replicate.js";
import { serve } from "./serve.js";
import { setUpToolchain } from "./toolchain.js";

const usualPort = 8080;

/** @returns {Promise<import("./toolchain.js").Toolchain>} */
async function buildSite() {
  const toolchain = await setUpToolchain();
  await setUpLibraries(toolchain.headers);
  await compileWasm(toolchain);
  await assemble();
  return toolchain;
}

/** @returns {Promise<void>} */
async function buildAll() {
  await compileNative(await buildSite());
}

/** @returns {Promise<string>} the address */
async function serveSite() {
  const { PORT } = process.env;
  try {
    return (await serve(Number(PORT ?? usualPort))).address;
  } catch (error) {
    if (PORT) throw new ToolError(`Cannot serve on PORT=${PORT}: ${error}`);
    return (await serve(0)).address;
  }
}

/** @param {string} folder @returns {string[]} */
const testFiles = (folder) =>
  fs
    .readdirSync(path.join(root, "tests", folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => path.join("tests", folder, file));

/** @type {Record<string, (args: string[]) => Promise<void>>} */
export const commands = {
  build: buildAll,
  async start() {
    await buildSite();
    console.log(`\nLS Lab is at ${await serveSite()}  (Ctrl-C stops it)`);
  },
  async test() {
    await buildAll();
    run(path.join(nativeBuild, "unit_tests"), []);
    const files = ["platform", "tools", "browser"].flatMap(testFiles);
    run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files]);
  },
  async lint() {
    await buildAll();
    lint();
  },
  async format() {
    await setUpToolchain();
    format();
  },
  async bench(args) {
    await buildAll();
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
