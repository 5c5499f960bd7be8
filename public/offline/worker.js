// The service worker, served from the site's root below a line that sets SAVED.
// It stores the listed public files when it is installed and nothing afterwards,
// so no private page is ever kept.

const PATIENCE_MS = 4000;

/** @type {ServiceWorkerGlobalScope & { SAVED: { version: string, files: string[] } }} */
const worker = /** @type {any} */ (self);
const root = worker.registration.scope;
const cacheName = `${root} ${worker.SAVED.version}`;
const files = new Set(worker.SAVED.files.map((file) => root + file));

/** @param {string} file */
function freshRequest(file) {
  return new Request(file, { cache: "no-cache", credentials: "same-origin" });
}

/** All of one version, or none of it. */
async function storeFiles() {
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll([...files].map(freshRequest));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    const isOfThisSite = name.startsWith(`${root} `);
    if (isOfThisSite && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * Gives nothing if the network fails or is slow.
 * @param {Promise<Response>} fetching
 * @returns {Promise<Response | undefined>}
 */
function ifInTime(fetching) {
  const response = fetching.catch(() => undefined);
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([response, timeout]);
}

/**
 * A page comes from the network while there is one, so that it is never stale.
 * @param {Request} request
 * @param {string} file
 */
async function page(request, file) {
  const fetching = fetch(request);
  const fresh = await ifInTime(fetching);
  if (fresh && fresh.status < 500) return fresh;
  const saved = await caches.match(file, { cacheName, ignoreVary: true });
  if (!saved) return fetching;
  // A host may have redirected it, and such a response cannot open a page.
  return new Response(saved.body, saved);
}

/** @param {string} address */
function isAsset(address) {
  const hasExtension = address.includes(".", root.length);
  return address.startsWith(`${root}assets/`) && hasExtension;
}

/**
 * An asset's address changes with its content, so any cache will do:
 * a newer version that waits its turn may hold it.
 * @param {Request} request
 * @param {string} address
 */
async function asset(request, address) {
  const saved = await caches.match(address, { ignoreVary: true });
  return saved ?? fetch(request);
}

/** What it does not answer goes to the network. @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  if (isAsset(address)) {
    event.respondWith(asset(request, address));
  } else if (files.has(address)) {
    event.respondWith(page(request, address));
  } else if (files.has(`${address}index.html`)) {
    event.respondWith(page(request, `${address}index.html`));
  } else if (files.has(`${address}/index.html`)) {
    const withSlash = request.url.replace(address, `${address}/`);
    event.respondWith(Response.redirect(withSlash));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(storeFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", answer);
