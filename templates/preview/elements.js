// Making and finding elements. Text goes in only as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] Only gives the type.
 */
export function byId(id, _tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Puzzle} puzzle */
export function factsOf({ kind, size, level, score }) {
  return `${kind} ${size} · ${level ? `${level} · score ${score}` : "ungraded"}`;
}

/** @template {HTMLElement} Shown @param {Shown} element @param {Puzzle} puzzle */
export function withLevel(element, { level }) {
  element.dataset.level = level ?? "";
  return element;
}
