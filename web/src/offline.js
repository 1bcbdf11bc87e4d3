// The service worker. It keeps one whole build of the site, and answers from that. A new build
// takes over only when no tab has the old one open, so a page never gets another build's engine.
/* global BUILD, FILES -- vite.config.ts declares them */

const PREFIX = `clewdoku ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepAll() {
  // Only the assets have their contents' hash in their names.
  const request = (file) =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  await (await caches.open(CACHE)).addAll(FILES.map(request));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
