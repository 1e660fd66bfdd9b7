import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { wasmBuild, web } from "./paths.js";

/**
 * One script from a file in web/ and all that it imports.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @param {Record<string, string>} [swaps] the files to take for imports of these names, from any folder
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}, swaps = {}) {
  /** @type {Record<string, string>} */
  const files = {
    "page.js": path.join(wasmBuild, "page.js"),
    "lslab.js": path.join(wasmBuild, "lslab.js"),
    ...swaps,
  };
  /** @type {import("esbuild").Plugin} */
  const swap = {
    name: "swap",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\.?\// }, (wanted) => {
        const file = files[path.basename(wanted.path)];
        return file ? { path: file } : undefined;
      }),
  };
  const { outputFiles } = await build({
    entryPoints: [path.join(web, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    external: ["module"], // which Emscripten's script asks for under node only
    plugins: [swap],
    ...options,
    define: {
      BUILT_IN_LESSONS: JSON.stringify(fs.readdirSync(path.join(web, "lessons"))),
      MODULE_SIZE: String(fs.statSync(path.join(wasmBuild, "page.wasm")).size),
      ...options.define,
    },
    write: false,
  });
  return outputFiles[0].text;
}
