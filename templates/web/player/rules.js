// What the kinds share. A page judges a grid by the rules, so it needs no trace of the answer.
//
// Marks are one string a cell, grid after grid. A fault is {rule, cells}; its rule is a key of
// `web.faults` in the wording. Whatever is not painted counts as white.

const PAINT = "#";
const WHITE = ".";
const BLANK = "";

const KINDS = {};

/** Registers a kind. It must give `fault(puzzle, marks)`, and may replace any of these. */
function defineKind(name, kind) {
  KINDS[name] = {
    /** Whether a cell can never be painted. */
    staysWhite: (puzzle, cell) => puzzle.clues[cell] !== null,
    /** The cells that take a mark together. */
    together: (puzzle, cell) => [cell],
    /** Whether the solver has nothing more to enter in a cell. */
    settled: (mark) => mark !== BLANK,
    marksOfAnswer: (answer) => Array.from(answer.join("")),
    /** Adds controls of the kind's own to a player. */
    equip: (player) => {},
    /** Draws what the kind adds to the marks. */
    decorate: (player, marks, solved) => {},
    ...kind,
  };
}

function faultAt(rule, cells) {
  return cells ? { rule, cells } : null;
}

function islandsOf(grid, marks) {
  return grid.groups((cell) => marks[cell] !== PAINT);
}

function cluesIn(puzzle, cells) {
  return cells.map((cell) => puzzle.clues[cell]).filter((clue) => clue !== null);
}

/** The smallest of several groups, which is the likeliest to be the stray one. */
function strayGroup(groups) {
  return groups.length > 1 ? groups.reduce((a, b) => (b.length < a.length ? b : a)) : null;
}

function poolFault(grid, marks) {
  const pool = grid.blocks().find((block) => block.every((cell) => marks[cell] === PAINT));
  return faultAt("pool", pool);
}

function seaFault(grid, marks) {
  const seas = grid.groups((cell) => marks[cell] === PAINT);
  return poolFault(grid, marks) ?? faultAt("split_sea", strayGroup(seas));
}

function sharedIslandFault(puzzle, islands) {
  return faultAt("shared_island", islands.find((island) => cluesIn(puzzle, island).length > 1));
}

function oneClueFault(puzzle, islands) {
  const empty = islands.find((island) => cluesIn(puzzle, island).length === 0);
  return sharedIslandFault(puzzle, islands) ?? faultAt("empty_island", empty);
}

/**
 * Gives each seeker a different one of its choices, as far as that can be done, by augmenting
 * paths. Returns a Map from choice to seeker, and the first seeker left out, or -1.
 */
function pairUp(choices) {
  const holder = new Map();
  const place = (seeker, tried) =>
    choices[seeker].some((choice) => {
      if (tried.has(choice)) return false;
      tried.add(choice);
      if (holder.has(choice) && !place(holder.get(choice), tried)) return false;
      holder.set(choice, seeker);
      return true;
    });
  const placed = choices.map((_, seeker) => place(seeker, new Set()));
  return { holder, leftOut: placed.indexOf(false) };
}
