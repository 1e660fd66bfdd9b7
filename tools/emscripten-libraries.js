// conda's Emscripten has its C and C++ libraries only for debugging and without exceptions. Left to
// itself it builds ours at the first link, after all else and in silence.
import fs from "node:fs";
import path from "node:path";
import { launch } from "./process.js";
import { stage } from "./progress.js";

// A link still builds any that this list lacks.
const linked = [
  ...["libc", "libc++-legacyexcept", "libc++abi-legacyexcept", "libcompiler_rt-legacysjlj"],
  ...["libunwind-legacyexcept", "libdlmalloc", "libembind-rtti", "libGL-webgl2-getprocaddr"],
  ...["libal", "libhtml5", "libnoexit", "libsockets", "libstubs"],
];

/** @param {import("./toolchain.js").Toolchain} toolchain @returns {Promise<void>} */
export async function buildEmscriptenLibraries({ emscriptenCache }) {
  if (!emscriptenCache) return;
  const folder = path.join(emscriptenCache, "sysroot", "lib", "wasm32-emscripten");
  const missing = linked.filter((name) => !fs.existsSync(path.join(folder, `${name}.a`)));
  if (missing.length === 0) return;
  await stage("Compiling Emscripten's libraries", "about 90 s, once", () =>
    launch("embuilder", ["build", ...missing]),
  );
}
