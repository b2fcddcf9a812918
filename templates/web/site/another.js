// Leads "Another like this" to the latest puzzle of that kind and level that is not yet solved.

/** @param {HTMLElement} related The links under a puzzle, in day.html. */
function offerAnother(related) {
  const puzzle = document.getElementById(related.dataset.for ?? "");
  const key = related.dataset.key ?? "";
  const finder = new URL(resolved(partsOf(related, ".alike")[0], "href", location.href));
  const leadTo = (/** @type {string} */ address) => puzzle?.querySelector("a.another")?.setAttribute("href", address);

  async function offer() {
    leadTo(finder.href);
    const address = await unsolvedLike(finder.searchParams, key);
    if (address) leadTo(address);
  }

  puzzle?.addEventListener("nuripress:solved", offer);
  // By then the player has judged what was saved.
  addEventListener("load", () => Saves.status(key) === "solved" && offer());
}

/** Failing one of the level, one of the kind. @param {URLSearchParams} wanted @param {string} ownKey */
async function unsolvedLike(wanted, ownKey) {
  const archive = await fetchPage(siteAddress("archive/index.html"));
  const ofKind = new URLSearchParams({ kind: wanted.get("kind") ?? "" });
  let second;
  for (const month of archive ? monthsOf(archive).slice(0, MONTHS_A_SEARCH) : []) {
    const links = ((await cardsOf(month)) ?? []).flatMap((card) => narrowCard(card, ofKind));
    const open = links.filter(({ dataset }) => dataset.progress !== "solved" && dataset.key !== ownKey);
    const best = open.find((link) => link.dataset.level === wanted.get("level"));
    if (best) return best.getAttribute("href");
    second ??= open[0];
  }
  return second?.getAttribute("href");
}

partsOf(document, ".related").forEach(offerAnother);
