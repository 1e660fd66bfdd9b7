// Gets the page's module, which comes as layers that add up to it: see tools/module-layers.js.
/* global MODULE_SIZE */
import { XzReadableStream } from "xz-decompress";
import { loadAsset } from "./assets.js";

const layersForPreviews = 2;
// A module that comes from a cache, or from nearby, is not worth a preview.
const patienceMilliseconds = 700;

/**
 * @param {(soFar: BufferSource, over: AbortSignal) => void} meanwhile for each layer, if they are slow
 * @returns {Promise<WebAssembly.Module>} the whole, to the byte as it was linked
 */
export async function downloadModule(meanwhile) {
  const patience = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
  const packed = /** @type {ReadableStream<Uint8Array>} */ ((await loadAsset("page.xz")).body);
  const reader = new XzReadableStream(packed).getReader();
  const whole = new Uint8Array(MODULE_SIZE);
  const wait = new AbortController();
  let [layers, place] = [0, 0];

  /** @param {Uint8Array} chunk */
  function add(chunk) {
    const piece = chunk.subarray(0, MODULE_SIZE - place);
    const target = whole.subarray(place);
    for (let i = 0; i < piece.length; ++i) target[i] |= piece[i];
    place = (place + piece.length) % MODULE_SIZE;
    if (place === 0 && piece.length > 0 && ++layers <= layersForPreviews) {
      const soFar = whole.slice();
      patience.then(() => meanwhile(soFar, wait.signal));
    }
    if (piece.length < chunk.length) add(chunk.subarray(piece.length));
  }
  try {
    for (let chunk; (chunk = (await reader.read()).value);) add(chunk);
  } finally {
    wait.abort();
  }
  return WebAssembly.compile(whole);
}
