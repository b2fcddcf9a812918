// Has service-worker.js keep this page for use offline, and lists what it has kept.

async function keepOffline() {
  await navigator.serviceWorker.register(siteAddress("service-worker.js"));
  const pages = [location.href, siteAddress("index.html"), siteAddress("offline.html")];
  // Tomorrow the front page shows another day, and this one is at its own address.
  const day = document.querySelector(".new-day")?.getAttribute("data-latest");
  if (day) pages.push(siteAddress(`${day}/index.html`));
  (await navigator.serviceWorker.ready).active?.postMessage(pages);
}

/** @param {HTMLElement} list */
async function listKeptDays(list) {
  const cache = await caches.open(`nuripress ${siteAddress("")}`);
  const days = (await cache.keys()).map(({ url }) => url).filter((url) => /\/\d{4}-\d\d-\d\d\/$/.test(url));
  for (const href of days.sort().reverse()) {
    const kept = await cache.match(href);
    const textContent = kept && (await documentOf(kept)).querySelector("h1")?.textContent;
    const link = Object.assign(document.createElement("a"), { href: `${href}index.html`, textContent });
    list.appendChild(document.createElement("li")).append(link);
  }
}

/** The offline page has the page that was asked for after its `#`, and gives way once it can. */
async function leaveOffline() {
  const wanted = siteAddress(location.hash.slice(1).replace(/\/$/, "/index.html"));
  if (location.hash && (await fetchPage(wanted))) location.replace(wanted);
}

// Browsers allow this only over HTTPS or on localhost, and may forbid it. The site works without.
if ("serviceWorker" in navigator && location.protocol !== "file:") {
  addEventListener("load", () => keepOffline().catch(() => {}));
  for (const list of partsOf(document, ".kept-days")) {
    listKeptDays(list);
    for (const name of ["load", "online"]) addEventListener(name, leaveOffline);
  }
}
