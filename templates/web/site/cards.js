// The cards of days (card.html): what the reader has done of each puzzle, and which puzzles match.

/** How many months one search reads. */
const MONTHS_A_SEARCH = 12;

/** @param {ParentNode} parent */
function showProgress(parent) {
  for (const link of partsOf(parent, ".card-puzzle")) {
    const progress = Saves.status(link.dataset.key ?? "");
    link.dataset.progress = progress;
    for (const word of partsOf(link, ".card-progress")) word.textContent = PAGE[progress] ?? "";
  }
}

/**
 * Hides a card's puzzles that do not match, pictures the first of the others, and returns them.
 * @param {HTMLElement} card
 * @param {URLSearchParams} wanted Any of `kind`, `level` and `progress`; an empty one takes all.
 */
function narrowCard(card, wanted) {
  const links = partsOf(card, ".card-puzzle");
  for (const link of links) {
    link.hidden = [...wanted].some(([name, value]) => value && link.dataset[name] !== value);
  }
  const matches = links.filter((link) => !link.hidden);
  const picture = matches[0]?.getAttribute("href")?.replace(/index\.html#(.*)/, "$1.png");
  if (picture) card.querySelector("img")?.setAttribute("src", picture);
  return matches;
}

/** The addresses of the months' pages, the latest first. @param {Document} archive */
function monthsOf(archive) {
  const links = partsOf(archive, ".year a");
  return links.map((link) => resolved(link, "href", siteAddress("archive/"))).sort().reverse();
}

/** A month's cards, the latest first, ready for this page; or null. @param {string} month */
async function cardsOf(month) {
  const page = await fetchPage(month);
  if (!page) return null;
  for (const name of ["href", "src"]) {
    for (const part of partsOf(page, `.card [${name}]`)) part.setAttribute(name, resolved(part, name, month));
  }
  showProgress(page);
  return partsOf(page, ".card").reverse();
}

/** @param {Element} part @param {string} attribute @param {string} base */
function resolved(part, attribute, base) {
  return new URL(part.getAttribute(attribute) ?? "", base).href;
}

/** Whenever a puzzle may have been played since. @param {() => void} show */
function whenProgressChanges(show) {
  Saves.watch(show);
  addEventListener("pageshow", (event) => event.persisted && show());
}

showProgress(document);
whenProgressChanges(() => showProgress(document));
