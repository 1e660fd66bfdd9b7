// conda's Emscripten comes with libraries only for debugging and without exceptions. Left to itself
// it builds the others at the first link, after all else and in silence.
import fs from "node:fs";
import path from "node:path";
import which from "which";
import { launch } from "./process.js";
import { stage } from "./progress.js";

// A link still builds any that this list lacks.
const linked = [
  ...["libc", "libc++-legacyexcept", "libc++abi-legacyexcept", "libcompiler_rt-legacysjlj"],
  ...["libunwind-legacyexcept", "libdlmalloc", "libembind", "libGL-webgl2-getprocaddr"],
  ...["libGL-getprocaddr", "libal", "libhtml5", "libnoexit", "libsockets", "libstubs"],
];

/** @param {string} cache @param {string} name @returns {string} */
const archive = (cache, name) =>
  path.join(cache, "sysroot", "lib", "wasm32-emscripten", `${name}.a`);

/**
 * The C library would take half of the time. The packaged one differs only by assertions, in four
 * files for diagnostics and host names.
 * @param {string} cache
 */
function takePackagedLibc(cache) {
  const emscripten = path.dirname(fs.realpathSync(which.sync("emcc")));
  const packaged = archive(path.join(emscripten, "cache"), "libc-debug");
  const wanted = archive(cache, "libc");
  if (fs.existsSync(packaged) && !fs.existsSync(wanted)) fs.cpSync(packaged, wanted);
}

/** @param {import("./toolchain.js").Toolchain} toolchain @returns {Promise<void>} */
export async function buildEmscriptenLibraries({ emscriptenCache }) {
  if (!emscriptenCache) return;
  takePackagedLibc(emscriptenCache);
  const missing = linked.filter((name) => !fs.existsSync(archive(emscriptenCache, name)));
  if (missing.length === 0) return;
  await stage("Compiling Emscripten's libraries", "about a minute, once", () =>
    launch("embuilder", ["build", ...missing]),
  );
}
