// Keeps a whole version of the site for use offline. The build writes VERSION and FILES above this.
//
// A page takes all it needs as it starts, so a new version can be put in place at once: the game in
// progress goes on as it was, and the next launch gets the new one.

import { fetchPacked, PACKED } from "./unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;

/**
 * A packed file is kept unpacked, which spares every launch the work.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const isPacked = file.endsWith(PACKED);
  const name = isPacked ? file.slice(0, -PACKED.length) : file;
  if (await cache.match(name)) return;
  // The name of a file in a folder says what is in it, so one fetched before will do.
  const held = name.includes("/") && (await caches.match(name));
  if (held || isPacked) await cache.put(name, held || (await fetchPacked(name)));
  else await cache.add(name);
}

/** Fetches whatever is missing. The page goes in last, and so marks a whole version. */
async function fill() {
  const held = await caches.match(scope, { cacheName: CACHE });
  const page = held ?? (await fetch(scope, { cache: "no-cache" }));
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is changing");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => keep(cache, file)));
  if (!held) await cache.put(scope, page);
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

/** The last whole version stays, for a page that is starting from it just now. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  let spared = false;
  for (const cacheName of older.filter((name) => name !== CACHE).reverse()) {
    if (!spared && (await caches.match(scope, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const held = await caches.match(isPage ? scope : request.url, { cacheName: CACHE });
  return held ?? (await caches.match(request.url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  // If the server is out of reach, there will be another chance. If it has a new version, that comes.
  const filled = fill().catch(() => worker.registration.update().catch(() => {}));
  event.waitUntil(filled.then(() => event.ports[0].postMessage("done")));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
