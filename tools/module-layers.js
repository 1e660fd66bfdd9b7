// Divides the page's module into layers, in the order of need. web/download.js adds them up again.
import fs from "node:fs";
import path from "node:path";
import { wasmBuild } from "./paths.js";
import { capture } from "./process.js";
import { rehearse } from "./rehearsal.js";

const firstSection = 8;
const codeSection = 10;

// Emscripten needs Python, so it is there. The decoder takes as much memory as the dictionary.
const compressWithXz = `
import lzma, sys
filters = [dict(id=lzma.FILTER_LZMA2, dict_size=1 << 22, pb=0)]
with open(sys.argv[1], "wb") as target:
    target.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=filters))`;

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
 * Each layer is as long as the module, and has zeros where another has the bytes. Zeros compress to
 * nothing, and a function's body of zeros is valid: no locals, and `unreachable` up to its last byte.
 * @param {string} target the release's folder, with its fonts
 */
export async function writeModuleLayers(target) {
  const first = fs.readFileSync(path.join(wasmBuild, "page.wasm"));
  const [second, rest] = [Buffer.alloc(first.length), Buffer.alloc(first.length)];
  const ran = await rehearse(fs.readFileSync(path.join(target, "regular.ttf")));
  for (const [index, [start, end]] of functionBodies(first).entries()) {
    if (ran.inDefaultLab[index]) continue;
    first.copy(ran.inAnyLab[index] ? second : rest, start, start, end - 1);
    first.fill(0, start, end - 1);
  }
  const input = Buffer.concat([first, second, rest]);
  capture("python3", ["-c", compressWithXz, path.join(target, "page.xz")], { input });
}
