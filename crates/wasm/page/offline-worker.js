// The service worker. Each version's files lie in a folder with a name of its own, so a cached file
// is never stale. Only the two pages keep their addresses, and they come from the network if it
// answers.

// .ci/site fills these in. Most of the folder's data/ is not listed, and is kept as it is fetched.
const FOLDER = "";
const FILES = [""];

const PAGES = ["index.html", "display.html"];
const NETWORK_TIMEOUT_MS = 3000;
/** A tab that is still open may need the version before this one. */
const VERSIONS_KEPT = 2;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share the origin, so a cache is named by its folder's whole address. */
const CACHE = scope + FOLDER;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(scope)) return;
  const path = url.pathname.slice(new URL(scope).pathname.length) || "index.html";
  // Some hosts serve display.html as "display".
  const page = PAGES.find((name) => name === path || name === `${path}.html`);
  if (page) event.respondWith(freshPage(request, page));
  else if (path.startsWith("page-")) event.respondWith(keptFile(request));
});

async function install() {
  const pages = await Promise.all(PAGES.map(pageOfThisVersion));
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  for (const { name, response } of pages) await cache.put(name, response);
  await worker.skipWaiting();
}

/**
 * Fails while the host is between two versions. The browser then tries again at the next visit.
 * @param {string} name
 */
async function pageOfThisVersion(name) {
  const text = await (await fetch(name, { cache: "no-cache" })).text();
  if (!text.includes(FOLDER)) throw new Error(`${name} is of another version`);
  return { name, response: new Response(text, { headers: { "Content-Type": "text/html" } }) };
}

async function activate() {
  const isOlder = (/** @type {string} */ name) =>
    name.startsWith(`${scope}page-`) && name !== CACHE;
  const older = (await caches.keys()).filter(isOlder).reverse();
  for (const name of older.slice(VERSIONS_KEPT - 1)) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function freshPage(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response && response.status < 400) return response;
  return (await caches.match(name, { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function keptFile(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // Some hosts answer with a page of their own for a file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !isPage && request.url.startsWith(CACHE)) {
    // Full storage must not cost the answer.
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}
