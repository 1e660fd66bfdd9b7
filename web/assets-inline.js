// The same as assets.js, from gzipped data addresses in the page itself.

/** @param {string} name @returns {Promise<Response>} */
export async function loadAsset(name) {
  const address = document.getElementById(name)?.textContent;
  if (!address) throw new Error(`${name} is not in this file.`);
  const packed = await fetch(address);
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @returns {Promise<string | URL>} */
export async function workerAddress() {
  const script = await (await loadAsset("worker.js")).arrayBuffer();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** The one file is all there is to keep. */
export function keepForOffline() {}
