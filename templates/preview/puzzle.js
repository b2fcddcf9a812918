// The window in which one puzzle is played, explained or changed.

import { byId, factsOf, make } from "./elements.js";
import { messageOf } from "./requests.js";

/**
 * @typedef {{label: string, run: () => Promise<void> | void, confirm?: string, barred?: string}} Action
 * `confirm` is asked first. `barred` says why it cannot be done now.
 * @typedef {{name: string, puzzle: Puzzle, actions: Action[]}} Shown
 */

const dialog = byId("puzzle", "dialog");
const note = byId("puzzle-note");
const tabs = [...dialog.querySelectorAll("button")].filter((button) => button.dataset.form);

/** @type {() => Shown | undefined} */
let find = () => undefined;
let form = "play.html";
let address = "";
let working = false;

/** @param {() => Shown | undefined} finder Gives what is in that place at the time. */
export function openPuzzle(finder) {
  [find, form, address] = [finder, "play.html", ""];
  say("");
  dialog.showModal();
  refreshPuzzle();
}

export function refreshPuzzle() {
  if (!dialog.open) return;
  const shown = find();
  if (!shown) return dialog.close();
  byId("puzzle-name").textContent = shown.name;
  byId("puzzle-facts").textContent = factsOf(shown.puzzle);
  byId("puzzle-actions").replaceChildren(...shown.actions.map(buttonFor));
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.form === form);
  const next = `puzzles/${shown.puzzle.id}/${form}`;
  if (next !== address) {
    // A new frame, as a new address in the old one would go into the browser's history.
    const frame = make("iframe", { src: next, title: shown.name });
    frame.onload = () => {
      // Another site may not be shown in the frame.
      for (const link of frame.contentDocument?.links ?? []) {
        if (link.origin !== origin) link.target = "_blank";
      }
    };
    dialog.querySelector("iframe")?.replaceWith(frame);
    address = next;
    if (!working) say("");
  }
}

/** @param {string} text @param {...HTMLElement} buttons */
function say(text, ...buttons) {
  note.className = "";
  note.replaceChildren(...(text ? [make("span", {}, text), ...buttons] : []));
}

/** @param {Action} action */
function buttonFor(action) {
  const onclick = () => {
    if (action.barred) return say(action.barred);
    if (!action.confirm) return void action.run();
    const yes = make("button", { className: "main", onclick: () => run(action) }, "Go ahead");
    say(action.confirm, yes, make("button", { onclick: () => say("") }, "Keep it"));
    yes.focus();
  };
  return make("button", { onclick, disabled: working }, action.label);
}

/** @param {Action} action */
async function run(action) {
  working = true;
  say("Working…");
  refreshPuzzle();
  try {
    await action.run();
    say("");
  } catch (error) {
    say(messageOf(error));
    note.className = "error";
    if (!dialog.open) dialog.showModal();
  }
  working = false;
  refreshPuzzle();
}

for (const tab of tabs) {
  tab.onclick = () => {
    form = tab.dataset.form ?? form;
    refreshPuzzle();
  };
}
dialog.onclose = () => dialog.querySelector("iframe")?.replaceWith(make("iframe", {}));
