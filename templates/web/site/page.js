// What the site's other scripts know of their page, and how they read another.

/** From the script's tag in site.html: the way to the top folder, and a few words. */
const PAGE = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

/** @param {string} path From the site's top folder. */
function siteAddress(path) {
  return new URL(PAGE.root + path, location.href).href;
}

/**
 * @param {ParentNode} parent @param {string} selector
 * @returns {HTMLElement[]}
 */
function partsOf(parent, selector) {
  return [...parent.querySelectorAll(selector)].filter((part) => part instanceof HTMLElement);
}

/** @param {Response} response */
async function documentOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Another page, or null if it cannot be had. @param {string} address @param {RequestCache} cache */
async function fetchPage(address, cache = "no-cache") {
  try {
    const response = await fetch(address, { cache });
    return response.ok ? await documentOf(response) : null;
  } catch {
    return null;
  }
}
