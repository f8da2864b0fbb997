// Keeps the site for use offline. The build puts `SITE` before this script.
//
// A version's files have a folder to themselves, and its page is part of this script, so no page can
// get the files of two versions. A new version takes over once all of its files have arrived.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Caches belong to the origin, which other sites may share. No address has a space in it. */
const PREFIX = `knobel ${scope} `;
const CACHE = PREFIX + SITE.version;

/** @returns {Promise<void>} */
async function install() {
  // The digests catch an upload that is half done, and a host that answers every path with a page.
  const files = Object.entries(SITE.digests).map(([path, integrity]) => new Request(path, { integrity }));
  const isNew = !(await caches.has(CACHE));
  try {
    await (await caches.open(CACHE)).addAll(files);
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The page that found this version is still open on the one before, and starts workers from it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (address.startsWith(`${scope}knobel-`)) {
    const kept = caches.match(address, { ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
