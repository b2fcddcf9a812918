// Finding a puzzle by kind, level or progress: in a month's calendar, or through the whole archive.

const CARDS_A_SEARCH = 24;

/** The choices live in the address, so a link or the back button keeps them. @param {HTMLElement} form */
function runFinder(form) {
  const choices = [...form.querySelectorAll("select")];
  const [found] = partsOf(document, ".found");
  const search = found ? archiveSearch(found) : searchMonth;
  const wanted = () => new URLSearchParams(choices.filter((c) => c.value).map((c) => [c.name, c.value]));

  const asked = new URLSearchParams(location.search);
  for (const choice of choices) {
    const value = asked.get(choice.name);
    choice.selectedIndex = Math.max(0, [...choice.options].findIndex((each) => each.value === value));
  }
  form.addEventListener("change", () => {
    history.replaceState(null, "", withSearch(location.href, wanted()));
    search(wanted());
  });
  form.hidden = false;
  search(wanted());
  whenProgressChanges(() => wanted().has("progress") && search(wanted()));
}

/** @param {URLSearchParams} wanted */
function searchMonth(wanted) {
  const cards = partsOf(document, ".card");
  for (const card of cards) card.classList.toggle("passed", narrowCard(card, wanted).length === 0);
  sayNothingFound(cards.every((card) => card.classList.contains("passed")));
  for (const link of partsOf(document, ".turn a")) {
    link.setAttribute("href", withSearch(resolved(link, "href", location.href), wanted));
  }
}

/** Reads the months one by one, and only as far back as the reader asks. @param {HTMLElement} list */
function archiveSearch(list) {
  const [further] = partsOf(document, ".look-further");
  const [unread] = partsOf(document, ".unread");
  let current = { wanted: new URLSearchParams(), months: /** @type {string[]} */ ([]) };

  async function goOn() {
    const search = current;
    const enough = list.children.length + CARDS_A_SEARCH;
    further.hidden = true;
    for (let read = 0; read < MONTHS_A_SEARCH && list.children.length < enough; read++) {
      const month = search.months.shift();
      if (!month) break;
      const cards = await cardsOf(month);
      if (search !== current) return;
      // As when offline. Nor does a browser let a page that was opened as a file read another.
      if (!cards) unread.hidden = false;
      for (const card of (cards ?? []).filter((each) => narrowCard(each, search.wanted).length > 0)) {
        list.appendChild(document.createElement("li")).append(card);
      }
    }
    further.hidden = search.months.length === 0;
    sayNothingFound(list.children.length === 0 && unread.hidden === true);
  }

  further.addEventListener("click", goOn);
  return (/** @type {URLSearchParams} */ wanted) => {
    current = { wanted, months: monthsOf(document) };
    list.replaceChildren();
    further.hidden = unread.hidden = true;
    sayNothingFound(false);
    if (String(wanted)) goOn();
  };
}

/** @param {boolean} isSo */
function sayNothingFound(isSo) {
  for (const line of partsOf(document, ".nothing-found")) line.hidden = !isSo;
}

/** @param {string} address @param {URLSearchParams} search */
function withSearch(address, search) {
  return Object.assign(new URL(address), { search: String(search) }).href;
}

partsOf(document, ".finder").forEach(runFinder);
