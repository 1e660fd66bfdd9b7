// Gets the page's module, which comes in two parts: see tools/module-parts.js.
import { XzReadableStream } from "xz-decompress";
import { loadAsset } from "./assets.js";

// A part that comes from a cache, or from nearby, is not worth a preview.
const patienceMilliseconds = 100;

/** @param {Response} packed @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpack({ body }) {
  const stream = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (body));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {(preview: BufferSource, over: AbortSignal) => void} meanwhile called if the rest is slow
 * @returns {Promise<WebAssembly.Module>} the whole, to the byte as it was linked
 */
export async function downloadModule(meanwhile) {
  const preview = await unpack(await loadAsset("preview.xz"));
  const wait = new AbortController();
  const timer = setTimeout(meanwhile, patienceMilliseconds, preview, wait.signal);
  try {
    const rest = await loadAsset("rest.xz")
      .then((response) => response.arrayBuffer())
      .finally(() => clearTimeout(timer));
    const whole = await unpack(new Response(rest));
    for (let i = 0; i < whole.length; ++i) whole[i] |= preview[i];
    return await WebAssembly.compile(whole);
  } finally {
    wait.abort();
  }
}
