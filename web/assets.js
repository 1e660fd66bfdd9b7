// The site's other files. The single-file build has assets-inline.js in its place.

/** @param {string} name @returns {Promise<Response>} */
export async function loadAsset(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} did not load (HTTP status ${response.status}).`);
  return response;
}

/** @returns {Promise<string | URL>} */
export async function workerAddress() {
  if (window.origin === "null") throw new Error("A page with no origin may not start a worker.");
  return new URL("worker.js", import.meta.url);
}
