// Divides the page's module into the two downloads that web/download.js joins again.
import fs from "node:fs";
import path from "node:path";
import { wasmBuild } from "./paths.js";
import { launch } from "./process.js";
import { rehearse } from "./rehearsal.js";

const firstSection = 8;
const codeSection = 10;

// Emscripten needs Python, so it is there. The decoder takes as much memory as the dictionary.
const compressWithXz = `
import lzma, sys
filters = [dict(id=lzma.FILTER_LZMA2, dict_size=1 << 21, pb=0)]
with open(sys.argv[1], "rb") as source, open(sys.argv[2], "wb") as target:
    target.write(lzma.compress(source.read(), check=lzma.CHECK_CRC32, filters=filters))`;

/** @param {Uint8Array} wasm @returns {[start: number, end: number][]} */
function functionBodies(wasm) {
  let at = firstSection;
  function readNumber() {
    for (let number = 0, shift = 0; ; shift += 7) {
      number |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return number;
    }
  }
  /** @returns {[number, number]} */
  function skipBlock() {
    const size = readNumber();
    return [at, (at += size)];
  }
  while (wasm[at++] !== codeSection) skipBlock();
  readNumber(); // the section's size
  return Array.from({ length: readNumber() }, skipBlock);
}

/**
 * The preview is a valid module: a body of zeros has no locals, and then only `unreachable` up to its
 * last byte, `end`. The rest has those bodies, and zeros elsewhere. Zeros compress to nothing.
 * @param {string} target the release's folder, with its fonts
 * @returns {Promise<void>}
 */
export async function writeModuleParts(target) {
  const preview = fs.readFileSync(path.join(wasmBuild, "page.wasm"));
  const rest = Buffer.alloc(preview.length);
  const needed = await rehearse(fs.readFileSync(path.join(target, "regular.ttf")));
  for (const [index, [start, end]] of functionBodies(preview).entries()) {
    if (needed[index]) continue;
    preview.copy(rest, start, start, end - 1);
    preview.fill(0, start, end - 1);
  }
  await Promise.all(
    Object.entries({ preview, rest }).map(([name, bytes]) => {
      const file = path.join(wasmBuild, `page-${name}`);
      fs.writeFileSync(file, bytes);
      return launch("python3", ["-c", compressWithXz, file, path.join(target, `${name}.xz`)]);
    }),
  );
}
