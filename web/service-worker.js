// Keeps the page and its parts, so that it works offline. build.mjs fills in FILES.
/* global FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, as on GitHub Pages.
const CACHE = `gridstep ${worker.registration.scope}`;
const addressOf = (/** @type {string} */ path) => new URL(path, worker.registration.scope).href;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.always.map((path) => new Request(path, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** Drops the parts of earlier versions. */
async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = [...FILES.always, ...FILES.onDemand].map(addressOf);
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function respond(event) {
  const cache = await caches.open(CACHE);
  const isPage = event.request.mode === "navigate" && !event.request.url.includes(".txt");
  const kept = await cache.match(isPage ? "./" : event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()).catch(() => {}));
  return response;
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths) if (!(await cache.match(path))) await cache.add(path);
}

worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
