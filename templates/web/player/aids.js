// What the grid shows beside the marks, to spare the solver some counting and remembering.

/**
 * @typedef {object} Aids
 * @property {Map<number, number>} counts The size of each unfinished island, at one of its cells.
 * @property {Set<number>} finished
 * @property {Set<number>} tried The cells that have changed since a trial began.
 */

/** @type {Aids} */
const NO_AIDS = { counts: new Map(), finished: new Set(), tried: new Set() };

/** @param {Player} player @returns {Aids} */
function aidsFor({ kind, puzzle, progress: { marks, beforeTrial } }) {
  const finished = new Set(kind.finished(puzzle, marks));
  const counts = new Map();
  // A longer one leaves no room in its cell.
  const hasShortClue = (/** @type {number} */ place) => `${puzzle.clues[place]}`.length === 1;
  if (kind.hasIslands && Settings.isOn("counts")) {
    for (let first = 0; first < marks.length; first += puzzle.grid.size) {
      for (const island of new Position(puzzle, marks.slice(first)).islands) {
        const place = island.find(hasShortClue) ?? island.find((each) => !puzzle.clues[each]);
        const cell = first + (place ?? island[0]);
        if (island.length > 1 && !finished.has(cell)) counts.set(cell, island.length);
      }
    }
  }
  const tried = new Set(
    [...marks.keys()].filter((cell) => beforeTrial && beforeTrial[cell] !== marks[cell]),
  );
  return { counts, finished: Settings.isOn("dim") ? finished : new Set(), tried };
}
