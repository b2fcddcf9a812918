// A series: its stock as a calendar.

import { byId, counted, factsOf, make, withLevel } from "./elements.js";
import { showPicture } from "./pictures.js";
import { openPuzzle } from "./puzzle.js";
import { act, messageOf } from "./requests.js";

const STATES = { past: "", open: "", published: "Published", delivered: "Delivered", outdated: "To make" };

const pinDialog = byId("pin", "dialog");
const pinForm = byId("pin-form", "form");
/** Kept across redraws, so that each puzzle is drawn once. */
const pictures = /** @type {Map<string, HTMLElement>} */ (new Map());

/** @type {SeriesView} */
let series;

/** @param {SeriesView} view @returns {Finding[]} */
export function showSeries(view) {
  const isNew = JSON.stringify(view) !== JSON.stringify(series);
  series = view;
  if (isNew) drawCalendar();
  const outdated = view.days.filter(({ state }) => state === "outdated").length;
  if (!outdated) return [];
  const text = `On ${counted(outdated, "day")} the stock is not what the schedule asks for. The next run will make it so.`;
  const button = { label: "Make it now", action: "restock", given: {} };
  return [{ level: "notice", text, button, brief: "The stock is behind" }];
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
function written(date, parts) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function drawCalendar() {
  const stocked = series.days.filter(({ slots }) => slots.length);
  const puzzles = counted(stocked.flatMap(({ slots }) => slots).length, "puzzle");
  byId("summary").textContent = `${puzzles} in stock, for ${counted(stocked.length, "day")}`;
  const weekdays = series.days.slice(0, 7).map(({ date }) => written(date, { weekday: "long" }));
  const heads = weekdays.map((name) => make("p", { className: "weekday" }, name));
  byId("calendar").replaceChildren(...heads, ...series.days.map(cellFor));
}

/** @param {Day} day */
function isOpen({ state }) {
  return state === "open" || state === "outdated";
}

/** @param {Day} day */
function cellFor(day) {
  const { date, state } = day;
  const year = date.slice(0, 4) === series.today.slice(0, 4) ? undefined : "numeric";
  const time = make("time", { dateTime: date }, written(date, { day: "numeric", month: "short", year }));
  const header = make("header", {}, time, make("small", {}, STATES[state]));
  if (isOpen(day)) {
    const ariaLabel = `Pin a puzzle on ${date}`;
    header.append(make("button", { ariaLabel, onclick: () => openPin(date) }, "Pin"));
  }
  const className = `day ${state} ${date === series.today ? "today" : ""}`;
  return make("section", { className, ariaLabel: date }, header, ...day.slots.map((slot) => buttonFor(date, slot)));
}

/** @param {string} date @param {Slot} slot */
function buttonFor(date, slot) {
  const picture = pictures.get(slot.id) ?? make("span", { className: "picture" });
  pictures.set(slot.id, picture);
  showPicture(picture, `puzzles/${slot.id}/picture.svg`, "");
  const button = make(
    "button",
    { className: "slot", title: factsOf(slot) },
    picture,
    make("b", {}, `${slot.number}. ${slot.title ?? slot.kind}`),
    withLevel(make("small", {}, `${slot.size} ${slot.level ?? "ungraded"} ${slot.score ?? ""}`), slot),
    slot.pinned ? make("mark", {}, "Pinned") : "",
  );
  button.onclick = () => open(date, slot.number);
  return button;
}

/** @param {string} date @param {number} number */
function open(date, number) {
  openPuzzle(() => {
    const day = series.days.find((each) => each.date === date);
    const puzzle = day?.slots.find((slot) => slot.number === number);
    if (!day || !puzzle) return undefined;
    const barred = day.state === "delivered" ? "A newspaper has this day, so it cannot change." : "";
    const reject = {
      label: puzzle.pinned ? "Unpin" : "Reject",
      confirm: puzzle.pinned
        ? "The day goes back to its schedule."
        : "A new puzzle takes its place, and this one is barred from the series for good.",
      barred,
      run: () => act("reject", { date, number, id: puzzle.id }),
    };
    const pin = { label: "Pin your own", barred, run: () => openPin(date, number) };
    const name = `${written(date, { dateStyle: "full" })}, slot ${number}`;
    return { name, puzzle, actions: puzzle.pinned ? [reject] : [pin, reject] };
  });
}

/** @param {string} date @param {number} [number] */
function openPin(date, number) {
  pinForm.reset();
  pinForm.date.value = date;
  pinForm.number.value = number ?? "";
  byId("pin-note").textContent = "";
  pinDialog.showModal();
}

pinForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = Object.fromEntries(new FormData(pinForm));
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  button.disabled = true;
  try {
    await act("pin", { ...typed, number: typed.number ? Number(typed.number) : null });
    pinDialog.close();
  } catch (error) {
    byId("pin-note").textContent = messageOf(error);
  }
  button.disabled = false;
});
byId("pin-cancel").onclick = () => pinDialog.close();
byId("pin-any").onclick = () => openPin(series.days.find(isOpen)?.date ?? "");
