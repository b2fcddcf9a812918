// Follows the server's status, and shows it.

import { showBook } from "./book.js";
import { byId, make } from "./elements.js";
import { retryPictures } from "./pictures.js";
import { refreshPuzzle } from "./puzzle.js";
import { act, ask, messageOf } from "./requests.js";
import { showSeries } from "./series.js";

const RETRY_MS = 1000;
/** While puzzles are being made, news comes faster than it can be read. */
const PAUSE_MS = 50;

/** @type {Finding[]} */
let findings = [];
/** What this page was refused, until the next redraw. */
let refusal = "";
/** Findings that the reader has put away. */
const hidden = new Set();
let drawnFindings = "";

/** @param {Status} status */
function show(status) {
  const { view, activity, detail } = status;
  byId("config").textContent = status.config;
  document.body.dataset.sort = view?.sort ?? "";
  byId("title").textContent = view?.title ?? "Preview";
  document.title = `${view?.title ?? status.config} · nuripress preview`;
  let notices = /** @type {Finding[]} */ ([]);
  if (view) notices = view.sort === "book" ? showBook(view, status, refused) : showSeries(view);
  const failed = status.findings.some(({ level }) => level === "error");
  if (activity) refusal = "";
  findings = [...status.findings, ...(failed || activity ? [] : notices)];
  if (activity) showActivity("busy", `${activity}…`, detail);
  else if (failed) showActivity("failed", "Mend the error and save", view ? "This is the last good version." : "");
  else if (notices[0]?.brief) showActivity("waiting", notices[0].brief, "");
  else showActivity("ready", "Up to date", "");
  drawFindings();
  refreshPuzzle();
  if (!activity) retryPictures();
}

/** @param {string} state @param {string} text @param {string} detail */
function showActivity(state, text, detail) {
  document.body.dataset.state = state;
  byId("activity").replaceChildren(make("b", {}, text), make("small", { title: detail }, detail));
}

/** @param {unknown} error */
function refused(error) {
  refusal = messageOf(error);
  drawFindings();
}

function drawFindings() {
  const own = refusal ? [{ level: "error", text: refusal }] : [];
  const said = new Set(findings.map(({ text }) => messageOf(text)));
  const all = [...(said.has(refusal) ? [] : own), ...findings].filter(({ text }) => !hidden.has(text));
  all.sort((one, other) => Number(other.level === "error") - Number(one.level === "error"));
  if (JSON.stringify(all) !== drawnFindings) byId("findings").replaceChildren(...all.map(cardFor));
  drawnFindings = JSON.stringify(all);
}

/** @param {Finding} finding */
function cardFor({ level, text, line, button }) {
  // Later lines may point at a column of a template.
  const [first, ...rest] = messageOf(text).split("\n");
  const card = make("div", { className: `finding ${level}` }, make("p", {}, first));
  if (rest.length) card.append(make("pre", {}, rest.join("\n")));
  if (line) card.append(make("pre", {}, make("span", {}, String(line.number)), line.text));
  if (button) {
    const onclick = () => act(button.action, button.given).catch(refused);
    card.append(make("button", { className: "main", onclick }, button.label));
  } else if (level !== "error") {
    const onclick = () => {
      hidden.add(text);
      drawFindings();
    };
    card.append(make("button", { className: "hide", ariaLabel: "Hide this", onclick }, "×"));
  }
  return card;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

async function follow() {
  for (let version = ""; ; await pause(PAUSE_MS)) {
    // A browser has few connections for one server, so a tab out of sight holds none.
    while (document.hidden) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    }
    /** @type {Status | null} */
    const status = await ask(`status?after=${version}`).then((news) => news.json()).catch(() => null);
    if (!status) {
      showActivity("ended", "The preview has ended", "This page goes on when you start it again.");
      await pause(RETRY_MS);
    } else if (status.version !== version) show(status);
    version = status?.version ?? "";
  }
}

void follow();
