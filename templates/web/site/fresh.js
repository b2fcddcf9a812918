// Moves a page that shows the latest day on to a newer one. A browser's cache, a tab left open and
// the back button would each keep a reader on yesterday's.

const FRESH_CHECK_MILLISECONDS = 10 * 60 * 1000;

/** @param {HTMLElement} notice */
function keepFresh(notice) {
  const shown = notice.dataset.latest ?? "";
  let lastTouch = -Infinity;

  /** @param {number} idle For how many milliseconds the reader must have left the page alone. */
  async function check(idle) {
    if (document.hidden) return;
    const page = await fetchPage(location.href);
    const latest = page?.querySelector(".new-day")?.getAttribute("data-latest") ?? "";
    if (latest <= shown) return;
    // Marks are saved, but a grid must not vanish from under a solver's hand.
    if (Date.now() - lastTouch < idle || reloadedFor(latest)) notice.hidden = false;
    else location.reload();
  }

  for (const name of ["pointerdown", "keydown"]) {
    addEventListener(name, () => (lastTouch = Date.now()), { capture: true });
  }
  for (const name of ["pageshow", "online"]) addEventListener(name, () => check(FRESH_CHECK_MILLISECONDS));
  document.addEventListener("visibilitychange", () => check(FRESH_CHECK_MILLISECONDS));
  // A reader who has not been away may only be thinking.
  setInterval(() => check(Infinity), FRESH_CHECK_MILLISECONDS);
  notice.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

/** Whether that was tried already: a proxy may go on serving the old page. @param {string} day */
function reloadedFor(day) {
  const tried = history.state?.reloadedFor === day;
  history.replaceState({ reloadedFor: day }, "");
  return tried;
}

partsOf(document, ".new-day").forEach(keepFresh);
