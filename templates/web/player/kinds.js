// What a kind tells the player. Marks are one string a cell, grid after grid.

const PAINT = "#";
const WHITE = ".";
const BLANK = "";

/**
 * @typedef {object} Puzzle
 * @property {string} kind
 * @property {Grid} grid
 * @property {any[]} clues One for each cell, or null.
 * @property {string[]} words
 * @property {number[][]} roomOf For each cell, those that take a mark with it.
 *
 * @typedef {{rule: string, cells: number[]}} Fault Its rule is a key of `web.player.faults`.
 *
 * @typedef {object} Kind
 * @property {(puzzle: Puzzle, marks: string[]) => Fault | null} fault
 *   A rule that is broken however the blank cells are filled.
 * @property {(puzzle: Puzzle, marks: string[]) => number[]} finished The cells of whole islands.
 * @property {(puzzle: Puzzle, place: number) => boolean} staysWhite Whether it takes no paint.
 * @property {(puzzle: Puzzle, place: number, mark: string) => boolean} takes
 * @property {(mark: string) => boolean} settled Whether there is nothing more to enter in its cell.
 * @property {boolean} hasIslands
 * @property {(answer: any) => string[]} marksOfAnswer
 * @property {(player: Player) => void} equip Adds controls of the kind's own.
 * @property {(player: Player, marks: string[], solved: boolean) => void} decorate
 *   Draws what the kind adds to the marks.
 */

/** @type {Record<string, Kind>} */
const KINDS = {};

/** @param {string} name @param {Pick<Kind, "fault"> & Partial<Kind>} kind */
function defineKind(name, kind) {
  KINDS[name] = {
    finished: () => [],
    staysWhite: (puzzle, place) => puzzle.clues[place] !== null,
    takes: (puzzle, place, mark) => mark !== PAINT || !KINDS[name].staysWhite(puzzle, place),
    settled: (mark) => mark !== BLANK,
    hasIslands: true,
    marksOfAnswer: (answer) => Array.from(answer.join("")),
    equip: () => {},
    decorate: () => {},
    ...kind,
  };
}

/**
 * A puzzle as the page prints it, made ready for play.
 * @param {any} printed @returns {Puzzle}
 */
function puzzleFrom({ kind, width, height, clues, rooms, words }) {
  const grid = new Grid(width, height);
  /** @type {number[]} */
  const numbers = rooms?.flat() ?? grid.cells;
  const roomOf = Array(grid.size);
  for (const cell of grid.cells) {
    if (roomOf[cell]) continue;
    const room = grid.reach([cell], (other) => numbers[other] === numbers[cell]);
    for (const other of room) roomOf[other] = room;
  }
  return { kind, grid, clues: clues.flat(), words: words ?? [], roomOf };
}
