// Plays the start of every lab in Node, to find the functions that web/preview.js needs.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { wasmBuild } from "./paths.js";
import { capture, run } from "./process.js";

/** @typedef {import("../web/page.js").MainModule} MainModule */
/** @typedef {{memory: WebAssembly.Memory, malloc: (size: number) => number, __write_profile: (at: number, room: number) => number}} Exports */

const features =
  "simd exception-handling bulk-memory sign-ext nontrapping-float-to-int reference-types multivalue";
const keysOfSharedLink = `title=%E5%85%B1%201&lang=ja&embed=1&hide=tabs&lock=settings&digest=${"0".repeat(16)}`;
const framesForDefaults = 40;
const framesForPreset = 4;
const millisecondsPerFrame = 250;
const blankGlyph = { advance: 1, width: 1, height: 1, x: 0, y: 0, pixels: " " };

/** @returns {Promise<WebAssembly.Module>} the page's module, made to note each function that runs */
function instrumented() {
  const splitter = path.join(capture("em-config", ["BINARYEN_ROOT"]).trim(), "bin", "wasm-split");
  const file = path.join(wasmBuild, "page-instrumented.wasm");
  const flags = features.split(" ").map((feature) => `--enable-${feature}`);
  run(splitter, [...flags, "--instrument", path.join(wasmBuild, "page.wasm"), "-o", file]);
  return WebAssembly.compile(fs.readFileSync(file));
}

/**
 * @param {() => number} clock in place of the real one, so that every build finds the same
 * @returns {Promise<{module: MainModule, exports: Exports}>} with graphics that draw nothing
 */
async function startUnseen(clock) {
  const compiled = await instrumented();
  const { default: createModule } = await import(pathToFileURL(`${wasmBuild}/page.js`).href);
  let exports = /** @type {Exports} */ ({});
  /** @param {number[]} args of which the last is the address for a success, or a new name */
  const answerOne = (...args) => new Int32Array(exports.memory.buffer, args.at(-1), 1).fill(1);

  /** @param {WebAssembly.Imports} needs @param {(instance: WebAssembly.Instance) => void} receive */
  function instantiateWasm(needs, receive) {
    for (const name in needs.env) if (/^gl|_webgl_/.test(name)) needs.env[name] = () => 1;
    for (const name of ["glGetShaderiv", "glGetProgramiv", "glGenTextures"])
      needs.env[name] = answerOne;
    needs.env.emscripten_get_now = clock;
    const instance = new WebAssembly.Instance(compiled, needs);
    exports = /** @type {Exports} */ (instance.exports);
    receive(instance);
  }
  const module = await createModule({ instantiateWasm, drawGlyph: () => blankGlyph });
  return { module, exports };
}

/** @param {Exports} exports @returns {boolean[]} */
function readProfile({ memory, malloc, __write_profile: write }) {
  // A hash of 8 bytes, and then for each function the time at which it first ran, or 0.
  const size = write(0, 0);
  const at = malloc(size);
  write(at, size);
  return Array.from(new Uint32Array(memory.buffer, at + 8, (size - 8) / 4), Boolean);
}

/**
 * @param {Uint8Array} font
 * @returns {Promise<{inDefaultLab: boolean[], inAnyLab: boolean[]}>} for each function, whether it ran
 */
export async function rehearse(font) {
  let now = 0;
  const { module, exports } = await startUnseen(() => (now += 0.1));
  const page = new module.Page({}, font, font, 1);
  const app = page.app();
  page.translate(["Share", "共有"]);

  /** @param {string} link @param {boolean} onPhone @param {number} frames */
  function play(link, onPhone, frames) {
    module.reading(app);
    page.open(link);
    page.lab();
    app.banner();
    app.linkOutOfFrame();
    page.adapt(onPhone, false);
    for (let frame = 0; frame < frames; ++frame) {
      page.frame(onPhone ? 390 : 1440, 850, onPhone ? 3 : 1, onPhone, false);
      now += millisecondsPerFrame;
    }
  }
  /** @param {{link: string, presets: string[]}} tab */
  function playLab({ link, presets }) {
    play(link, false, framesForDefaults);
    play(`${link}&${keysOfSharedLink}`, true, framesForPreset);
    play(link, true, framesForDefaults);
    play(app.shareLink(true, false, false, "", ""), false, framesForPreset);
    play(`${link}&at=450`, false, framesForDefaults); // refused where there is no such moment
    for (const preset of presets) play(`${link}&preset=${preset}`, false, framesForPreset);
  }

  /** @type {{lab: string, link: string, presets: string[]}[]} */
  const tabs = app.tabs();
  tabs.filter(({ lab }) => lab === page.lab()).forEach(playLab);
  play("#a1.alpha=0.2", false, framesForPreset);
  const inDefaultLab = readProfile(exports);
  tabs.forEach(playLab);
  for (const { link } of app.tabs()) play(link, false, framesForPreset); // as they were left
  page.holdStill();
  return { inDefaultLab, inAnyLab: readProfile(exports) };
}
