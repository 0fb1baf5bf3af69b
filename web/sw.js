// Keeps the page's own files, so that it opens without a connection. The API is never cached.
// The server puts the list of files, and a hash of them, in place of these two lines. So a new
// release is a new worker, which fetches all of its files before it takes over.
const FILES = ["FILES"];
const VERSION = "VERSION";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `ninefold-${VERSION}`;
const urls = FILES.map((file) => new URL(file, worker.location.href).href);

async function keepFiles() {
  await (await caches.open(CACHE)).addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith("ninefold-") && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => {
  // Where the browser can, the API goes past this worker, or the pause of a closing page may be lost in it.
  const withRoutes = /** @type {{addRoutes?: (rule: object) => Promise<void>}} */ (event);
  const routed = withRoutes.addRoutes?.({ condition: { urlPattern: "v1/*" }, source: "network" });
  event.waitUntil(Promise.all([keepFiles(), routed?.catch(() => undefined)]));
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  // A kept page has the policy of its day, and the server may have changed who may frame it.
  if (event.request.destination === "iframe") return;
  const url = event.request.url.replace(/[?#].*/, "");
  if (urls.includes(url))
    event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
