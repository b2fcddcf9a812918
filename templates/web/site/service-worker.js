// Keeps the pages of a nuripress site that a reader has opened, so that they play offline.
// A page always comes from the network if that answers, so no kept copy can hide a new day.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `nuripress ${SITE}`;
const PATIENCE_MILLISECONDS = 4000;

/** The folder may hold other things than the site, and those are none of our business. */
const KEPT = /^(|offline\.html|\d{4}-\d\d-\d\d\/(puzzle-\d+\.png)?|(archive|learn)\/([\w-]+\/)?)$/;
const ASSET = /assets\/[a-z]+-[0-9a-f]{10}\.[a-z]+/g;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A first page has loaded before there is a worker to see it, so pages say what to keep.
worker.addEventListener("message", (event) => {
  const paths = /** @type {string[]} */ (event.data).map(pathOf).filter((path) => KEPT.test(path));
  event.waitUntil(Promise.allSettled(paths.map(keepIfNew)));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const path = pathOf(event.request.url);
  if (path.match(ASSET)?.[0] === path) event.respondWith(keptFirst(event, path));
  else if (KEPT.test(path)) event.respondWith(networkFirst(event, path));
});

/** One name for a page, however it was asked for. Outside the site, a whole address. @param {string} address */
function pathOf(address) {
  const bare = address.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return bare.startsWith(SITE) ? bare.slice(SITE.length) : bare;
}

/** @param {string} path */
function kept(path) {
  return caches.match(SITE + path, { cacheName: CACHE }).catch(() => undefined);
}

/** An asset is named by its content, so it never changes. @param {FetchEvent} event @param {string} path */
async function keptFirst(event, path) {
  return (await kept(path)) ?? fetchAndKeep(event, path, event.request);
}

/** @param {FetchEvent} event @param {string} path @returns {Promise<Response>} */
async function networkFirst(event, path) {
  const fetched = fetchAndKeep(event, path, new Request(event.request, { cache: "no-cache" }));
  event.waitUntil(fetched.catch(() => {}));
  const copy = await kept(path);
  if (copy) {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
    return Promise.race([fetched.then((fresh) => (fresh.status < 500 ? fresh : copy), () => copy), late]);
  }
  return fetched.catch(async () => {
    const canExplain = event.request.mode === "navigate" && (await kept("offline.html"));
    return canExplain ? Response.redirect(`${SITE}offline.html#${path}`) : Response.error();
  });
}

/** @param {FetchEvent} event @param {string} path @param {Request} request */
async function fetchAndKeep(event, path, request) {
  const response = await fetch(request);
  event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

/** @param {string} path */
async function keepIfNew(path) {
  const file = /(^|\/)$/.test(path) ? `${path}index.html` : path;
  if (!(await kept(path))) await keep(path, await fetch(SITE + file, { cache: "no-cache" }));
}

/** A page is kept only once its scripts and styles are. @param {string} path @param {Response} response */
async function keep(path, response) {
  if (!response.ok) return;
  const body = await response.blob();
  if (body.type.startsWith("text/html")) await Promise.all((await body.text()).match(ASSET)?.map(keepIfNew) ?? []);
  // A new response, since a browser will not open a page from one that a host has redirected.
  await (await caches.open(CACHE)).put(SITE + path, new Response(body));
}
