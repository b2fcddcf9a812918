// Pictures are drawn on request, so only those in sight are asked for, a few at a time. Each holder
// keeps its old picture until the new one has come.

const AT_ONCE = 2;

/** @type {WeakMap<Element, {address: string, alt: string}>} */
const wanted = new WeakMap();
/** @type {WeakMap<Element, string>} */
const asked = new WeakMap();
/** @type {Set<Element>} */
const near = new Set();
let loading = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
      if (!target.isConnected) observer.unobserve(target);
    }
    loadNext();
  },
  { rootMargin: "100% 0px" },
);

/** @param {Element} holder @param {string} address @param {string} alt */
export function showPicture(holder, address, alt) {
  wanted.set(holder, { address, alt });
  observer.observe(holder);
  queueMicrotask(loadNext);
}

/** Asks again for the pictures that did not come. */
export function retryPictures() {
  for (const holder of document.querySelectorAll(".failed")) asked.delete(holder);
  loadNext();
}

/** @param {Element} holder */
function distance(holder) {
  const { top, bottom } = holder.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

function loadNext() {
  if (loading >= AT_ONCE) return;
  const due = [...near].filter((each) => asked.get(each) !== wanted.get(each)?.address);
  due.sort((one, other) => distance(one) - distance(other));
  for (const holder of due.slice(0, AT_ONCE - loading)) void load(holder);
}

/** @param {Element} holder */
async function load(holder) {
  const { address, alt } = wanted.get(holder) ?? { address: "", alt: "" };
  const picture = Object.assign(new Image(), { src: address, alt });
  asked.set(holder, address);
  loading += 1;
  const came = await new Promise((settle) => {
    picture.onload = () => settle(true);
    picture.onerror = () => settle(false);
  });
  loading -= 1;
  if (asked.get(holder) === address) {
    holder.classList.toggle("failed", !came);
    if (came) {
      holder.querySelector("img")?.remove();
      holder.prepend(picture);
    }
  }
  loadNext();
}
