// A book: its controls, its chart and its files. spreads.js draws its pages.

import { byId, counted, factsOf, make, withLevel } from "./elements.js";
import { openPuzzle } from "./puzzle.js";
import { act, ask } from "./requests.js";
import { drawSpreads, fillSpreads, keepingPlace, scrollToPage } from "./spreads.js";

const edition = byId("edition", "select");
const zoom = byId("zoom", "input");
const guides = byId("guides", "input");

/** @type {BookView} */
let book;
/** The draft and edition that were last asked for. */
let wanted = "";
let fill = () => {};
/** @type {(error: unknown) => void} */
let report = () => {};

/**
 * @param {BookView} view
 * @param {Status} status
 * @param {(error: unknown) => void} onError
 * @returns {Finding[]}
 */
export function showBook(view, status, onError) {
  [book, report] = [view, onError];
  if (String(view.editions) !== String([...edition.options].map((option) => option.value))) {
    const chosen = view.editions.includes(edition.value) ? edition.value : "";
    edition.replaceChildren(...view.editions.map((name) => new Option(name || "The book", name)));
    edition.value = chosen;
  }
  byId("edition-choice").hidden = view.editions.length < 2;
  byId("files").inert = Boolean(status.activity);
  drawFiles();
  void drawEdition();
  if (!view.upset) return [];
  const text = `This config would ${view.upset} of the book in ${view.out}, so the files there are still that book’s.`;
  const button = { label: "Write this version", action: "write", given: { key: view.key } };
  return [{ level: "notice", text, button, brief: "Drawn, but not written" }];
}

async function drawEdition() {
  const [view, query] = [book, `edition=${encodeURIComponent(edition.value)}`];
  const address = `drafts/${view.key}/layout?${query}`;
  if (address === wanted) return;
  wanted = address;
  try {
    /** @type {Layout} */
    const layout = await (await ask(address)).json();
    if (address !== wanted) return;
    const sizes = [counted(view.puzzles.length, "puzzle"), counted(layout.pages, "page")];
    byId("summary").textContent = [...sizes, layout.trim].join(" · ");
    keepingPlace(() => drawSpreads(layout, open));
    drawSections(view, layout);
    fill = () => fillSpreads((page, wide) => `drafts/${view.key}/${page}.png?pixels=${wide}&${query}`);
    fill();
  } catch (error) {
    if (address === wanted) report(error);
  }
}

/** The chart and the list of sections. @param {BookView} view @param {Layout} layout */
function drawSections({ puzzles }, { sections, cards }) {
  // Read backwards, a puzzle's own page takes the place of its answer's.
  const pages = new Map(cards.toReversed().map(({ number, page }) => [number, page]));
  const highest = Math.max(1, ...puzzles.map(({ score }) => score ?? 0));
  /** @param {Puzzle} puzzle */
  const goTo = (puzzle) => scrollToPage(pages.get(puzzle.number) ?? 1);
  /** @param {Puzzle} puzzle */
  const barFor = (puzzle) => {
    const title = `${puzzle.number}: ${factsOf(puzzle)}`;
    const bar = make("button", { title, ariaLabel: title, tabIndex: -1 });
    bar.onclick = () => goTo(puzzle);
    bar.style.setProperty("--share", `${(100 * (puzzle.score ?? 0)) / highest}%`);
    return withLevel(bar, puzzle);
  };
  const groups = sections.map((title, index) => {
    const own = puzzles.filter(({ section }) => section === index);
    const bars = make("div", {}, ...own.map(barFor));
    const group = make("div", { className: "group" }, bars, make("p", { title }, title));
    group.style.flexGrow = String(own.length);
    const span = make("small", {}, [...new Set([own[0].number, own.at(-1)?.number])].join("–"));
    const line = make("button", { onclick: () => goTo(own[0]) }, make("span", {}, title), span);
    return { group, line: withLevel(line, own[0]) };
  });
  byId("bars").dataset.highest = String(highest);
  byId("bars").classList.toggle("crowded", puzzles.length > 200);
  byId("bars").replaceChildren(...groups.map(({ group }) => group));
  byId("contents").replaceChildren(...groups.map(({ line }) => line));
}

function drawFiles() {
  const folder = edition.value && `${edition.value}/`;
  const links = book.files
    .filter((path) => path.startsWith(folder) && /^(shop\/)?[^/]+$/.test(path.slice(folder.length)))
    .map((path) => {
      const href = `files/${path.split("/").map(encodeURIComponent).join("/")}`;
      return make("a", { href, target: "_blank" }, path.slice(folder.length));
    });
  byId("files").replaceChildren(...(links.length ? links : ["None yet"]));
}

/** @param {number} number */
function open(number) {
  openPuzzle(() => {
    const puzzle = book.puzzles[number - 1];
    const replace = {
      label: "Replace",
      confirm: "Another of about its score takes its number, and this one never returns.",
      barred: book.upset ? "Write this version of the book first, or undo the edit." : "",
      run: () => act("replace", { number, id: puzzle.id }),
    };
    return puzzle && { name: `Puzzle ${number}`, puzzle, actions: [replace] };
  });
}

function applyControls() {
  document.body.classList.toggle("guides", guides.checked);
  keepingPlace(() => byId("spreads").style.setProperty("--zoom", `${zoom.value}%`));
}

zoom.oninput = guides.onchange = applyControls;
zoom.onchange = window.onresize = () => fill();
edition.onchange = () => {
  drawFiles();
  void drawEdition();
};
applyControls();
