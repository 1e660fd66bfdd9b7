// The site's other files. The single-file build has assets-inline.js in its place.

// Named after its contents, so a page never gets a file of another release.
const releaseFolder = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @param {string} name from the release's folder @returns {Promise<Response>} */
export async function loadAsset(name) {
  // Only a request of this kind takes what index.html has preloaded, in every browser.
  const kind = /** @type {const} */ ({ mode: "no-cors", credentials: "include" });
  const response = await fetch(new URL(name, releaseFolder), kind);
  if (!response.ok) throw new Error(`${name} did not load (HTTP status ${response.status}).`);
  return response;
}

/** @returns {Promise<string | URL>} */
export async function workerAddress() {
  if (window.origin === "null") throw new Error("A page with no origin may not start a worker.");
  return new URL("worker.js", releaseFolder);
}

/** A browser may refuse, as it does without HTTPS. The next visit then needs the network. */
export function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
