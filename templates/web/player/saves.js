// All that the browser keeps of a reader's puzzles. It needs no other file, so a page without a
// player can read it too. A puzzle's key is `save_key` in publish/web/pages.py.

/**
 * @typedef {[cell: number, before: string, after: string][]} Move All that one stroke changed.
 * @typedef {object} Save Release 1 wrote only `marks` and `past`.
 * @property {string[]} marks
 * @property {Move[]} past
 * @property {string[] | null} beforeTrial The marks to go back to, while a trial is on.
 * @property {number} seconds
 * @property {number} hints How many were taken.
 * @property {string | null} solvedOn The reader's date when it was first solved, as YYYY-MM-DD.
 */

const SAVE_PREFIX = "nuripress:1:";
/** The `solvedOn` of a puzzle that was solved on a page of release 1. */
const UNKNOWN_DATE = "unknown";

const Saves = {
  /** @param {string} key */
  read: (key) => Saves.checked(readStored(SAVE_PREFIX + key)),

  /** @param {string} key @param {Save} save */
  write: (key, save) => store(SAVE_PREFIX + key, save),

  /** @param {string} key @returns {"new" | "begun" | "solved"} */
  status(key) {
    const save = Saves.read(key);
    if (save?.solvedOn) return "solved";
    return save?.marks.some(Boolean) ? "begun" : "new";
  },

  /** @returns {[key: string, save: Save][]} */
  all() {
    const keys = storedNames().filter((name) => name.startsWith(SAVE_PREFIX));
    return keys
      .map((name) => name.slice(SAVE_PREFIX.length))
      .flatMap((key) => {
        const save = Saves.read(key);
        return save ? [[key, save]] : [];
      });
  },

  /** On how many days in a row, up to today or yesterday, the reader has solved a puzzle. */
  streak() {
    const days = new Set(Saves.all().map(([, save]) => save.solvedOn));
    const latest = days.has(dateBefore(0)) ? 0 : 1;
    let length = 0;
    while (days.has(dateBefore(latest + length))) length++;
    return length;
  },

  /**
   * Hears of changes made in another tab, or announced in this one.
   * @param {(key: string) => void} changed
   */
  watch(changed) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(SAVE_PREFIX)) changed(key.slice(SAVE_PREFIX.length));
    });
  },

  /** @param {string} key */
  announce: (key) => dispatchEvent(new StorageEvent("storage", { key: SAVE_PREFIX + key })),

  /**
   * What was kept, with all its fields; null if it is no save.
   * @param {any} kept @returns {Save | null}
   */
  checked(kept) {
    if (!Array.isArray(kept?.marks)) return null;
    const isChange = (/** @type {any} */ change) =>
      Array.isArray(change) && change[0] in kept.marks;
    const isMove = (/** @type {any} */ move) => Array.isArray(move) && move.every(isChange);
    const amount = (/** @type {any} */ value) => (Number.isFinite(value) && value > 0 ? value : 0);
    return {
      marks: kept.marks.map(String),
      past: Array.isArray(kept.past) && kept.past.every(isMove) ? kept.past : [],
      beforeTrial:
        Array.isArray(kept.beforeTrial) && kept.beforeTrial.length === kept.marks.length
          ? kept.beforeTrial.map(String)
          : null,
      seconds: amount(kept.seconds),
      hints: amount(kept.hints),
      solvedOn: typeof kept.solvedOn === "string" ? kept.solvedOn : null,
    };
  },
};

/**
 * The reader's date, so many days ago.
 * @param {number} days
 */
function dateBefore(days) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(day).toISOString().slice(0, 10);
}

// Storage may be full or forbidden. The game then goes on, for this visit.

/** @param {string} name @returns {any} */
function readStored(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Whether it could be kept.
 * @param {string} name @param {unknown} value
 */
function store(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
