// The service worker. It keeps one whole release, for a visit with no network. With a network the
// page always comes from there, and names the release whose files it needs.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LifeEvent */
/** @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void}} FetchEvent */

/** @type {{folder: string, files: string[], clients: {claim(): Promise<void>}}} */
const { folder, files, clients } = Object(self); // tools/assemble.js sets the first two

const patienceMilliseconds = 3000; // a crowded network may never answer
const home = new URL(".", location.href).href;
const addresses = files.map((file) => new URL(file, home).href);
// Other copies of the site may share this origin.
const cachePrefix = `lslab ${home} `;
const cacheName = cachePrefix + folder;

async function keepRelease() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(folder))
    throw new Error("The site has changed meanwhile.");
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses);
  await cache.put(home, page);
}

// The browser waits with this until no tab uses the worker from before.
async function dropOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  await clients.claim();
}

/** @param {string} address @returns {Promise<Response | undefined>} */
const kept = (address) => caches.match(address, { cacheName });

/** @param {Request} request @returns {Promise<Response>} */
async function pageFromNetworkFirst(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
  const answer = await Promise.race([fresh, late]).catch(() => {});
  return answer instanceof Response ? answer : ((await kept(home)) ?? fresh);
}

addEventListener("install", (event) => /** @type {LifeEvent} */ (event).waitUntil(keepRelease()));
addEventListener("activate", (event) =>
  /** @type {LifeEvent} */ (event).waitUntil(dropOtherReleases()),
);
addEventListener("fetch", (heard) => {
  const event = /** @type {FetchEvent} */ (heard);
  const [address] = event.request.url.split(/[?#]/);
  if (address === home || address === `${home}index.html`)
    event.respondWith(pageFromNetworkFirst(event.request));
  else if (addresses.includes(address))
    event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
});
