// The site's service worker: it keeps one version of the site's files, and answers from them.

const scope = /** @type {any} */ (self);

/** Other sites may share this origin and its caches. */
const PREFIX = `semoir ${scope.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;
const FILES = ["./", "manifest.json", "icon.png"];

async function keep() {
  await (await caches.open(CACHE)).addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await scope.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlder()));
scope.addEventListener("fetch", (/** @type {any} */ event) => event.request.url.startsWith("http") && event.respondWith(answer(event.request)));
