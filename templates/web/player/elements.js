// Finding and making the elements of a page.

/**
 * An element that the templates are sure to hold.
 * @param {ParentNode} parent @param {string} selector
 */
function partOf(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {ParentNode} parent @param {string} selector */
function partsOf(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * A new SVG element.
 * @param {Element} parent @param {string} name @param {Record<string, unknown>} attributes
 */
function drawn(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  parent.append(element);
  return element;
}

/**
 * A screen reader may say a text again whenever it is set.
 * @param {Element} element @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
