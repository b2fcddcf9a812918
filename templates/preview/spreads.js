// The cover and the pages, with their guides and a button over each puzzle.

import { byId, make } from "./elements.js";
import { showPicture } from "./pictures.js";

const COVER = 0;
// The room that printers ask for, as cover.typ leaves it.
const BARCODE = { width: 144, height: 86.4, clear: 18 };
const PIXEL_STEP = 200;

const desk = byId("spreads");
/** Pages outlive a redraw, so that each keeps its picture and the reader their place. */
const sheets = /** @type {Map<number, HTMLElement>} */ (new Map());

/** @param {number} page */
export function scrollToPage(page) {
  sheets.get(page)?.scrollIntoView({ block: "start" });
}

/** Makes a change, and keeps the first page in sight where it was. @param {() => void} change */
export function keepingPlace(change) {
  const anchor = [...desk.querySelectorAll(".sheet")].find(
    (sheet) => sheet.getBoundingClientRect().bottom > innerHeight / 3,
  );
  const before = anchor?.getBoundingClientRect();
  change();
  if (anchor?.isConnected && before && scrollY) {
    const after = anchor.getBoundingClientRect();
    const share = (innerHeight / 3 - before.top) / before.height;
    scrollBy(0, after.top + share * after.height - innerHeight / 3);
  }
}

/** @param {Layout} layout @param {(number: number) => void} open */
export function drawSpreads(layout, open) {
  const numbers = Array.from({ length: layout.pages }, (_, index) => index + 1);
  // A tablet shows one page at a time. In a book, page 1 is on the right.
  const rows = layout.cover
    ? [[COVER], [1], ...numbers.filter((n) => n % 2 === 0).map((n) => numbers.slice(n - 1, n + 1))]
    : numbers.map((number) => [number]);
  const spreads = rows.map((pages) =>
    make("div", { className: "spread" }, ...pages.map((page) => sheetFor(page, layout))),
  );
  desk.classList.toggle("single", !layout.cover);
  desk.replaceChildren(...spreads);
  for (const { number, page, x, y, width, height } of layout.cards) {
    const name = `Puzzle ${number}`;
    const button = make("button", { className: "card", ariaLabel: name, title: name });
    button.onclick = () => open(number);
    const frame = frameOf(page, layout);
    const box = { x: frame.x + x - 4, y: frame.y + y - 4, width: width + 8, height: height + 8 };
    sheets.get(page)?.append(placed(button, box, layout.page));
  }
}

/** @param {(page: number, pixels: number) => string} addressOf */
export function fillSpreads(addressOf) {
  for (const [page, sheet] of sheets) {
    if (!sheet.isConnected) continue;
    const pixels = Math.max(1.5, devicePixelRatio) * sheet.offsetWidth;
    const address = addressOf(page, PIXEL_STEP * Math.ceil(pixels / PIXEL_STEP));
    showPicture(sheet, address, page === COVER ? "The cover" : `Page ${page}`);
  }
}

/** @param {number} page @param {Layout} layout */
function sheetFor(page, layout) {
  const sheet = sheets.get(page) ?? make("div", {});
  const cover = page === COVER ? layout.cover : null;
  const size = cover ? sizeOf(cover) : layout.page;
  sheets.set(page, sheet);
  sheet.className = `sheet ${cover ? "cover" : page % 2 ? "right" : "left"}`;
  sheet.dataset.page = cover ? "Cover" : String(page);
  sheet.style.aspectRatio = `${size.width} / ${size.height}`;
  const guides = (cover ? coverGuides(cover) : pageGuides(page, layout)).map(([name, box]) =>
    placed(make("div", { className: `guide ${name}` }), box, size),
  );
  sheet.replaceChildren(...sheet.querySelectorAll("img"), ...guides);
  return sheet;
}

/** @param {Cover} cover */
function sizeOf({ panel, spine, bleed }) {
  return { width: 2 * (panel.width + bleed) + spine, height: panel.height + 2 * bleed };
}

/** @param {Cover} cover @returns {[string, Box][]} */
function coverGuides({ panel, spine, bleed, hinge, barcode }) {
  const [fold, y, height] = [bleed + panel.width, bleed, panel.height];
  /** @type {[string, Box][]} */
  const guides = [
    ["trim bled", { x: bleed, y, width: 2 * panel.width + spine, height }],
    ["trim", { x: fold, y, width: spine, height }],
  ];
  if (hinge) guides.push(["margin", { x: fold - hinge, y, width: spine + 2 * hinge, height }]);
  if (barcode) {
    const x = fold - hinge - BARCODE.clear - BARCODE.width;
    guides.push(["barcode", { ...BARCODE, x, y: y + height - BARCODE.clear - BARCODE.height }]);
  }
  return guides;
}

/** @param {number} number @param {Layout} layout @returns {[string, Box][]} */
function pageGuides(number, layout) {
  const { page, least } = layout;
  /** @type {[string, Box][]} */
  const guides = [
    ["trim", { x: 0, y: 0, width: page.width, height: page.height }],
    ["margin", frameOf(number, layout)],
  ];
  if (least) {
    const { inside, edge } = least;
    const narrowest = { ...page, inside, outside: edge, top: edge, bottom: edge };
    guides.push(["least", frameOf(number, { page: narrowest })]);
  }
  return guides;
}

/** What lies within a page's margins. @param {number} number @param {Pick<Layout, "page">} layout */
function frameOf(number, { page: { width, height, inside, outside, top, bottom } }) {
  const x = number % 2 ? inside : outside;
  return { x, y: top, width: width - inside - outside, height: height - top - bottom };
}

/** @param {HTMLElement} element @param {Box} box @param {{width: number, height: number}} on */
function placed(element, box, on) {
  const [left, width] = [box.x, box.width].map((length) => `${(100 * length) / on.width}%`);
  const [top, height] = [box.y, box.height].map((length) => `${(100 * length) / on.height}%`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}
