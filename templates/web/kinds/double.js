/** A solver's note that a number belongs to the grid that it is marked in. */
const CLAIM = "+";

/**
 * The two grids. `whole` numbers the cells of one as the player does.
 * @param {Puzzle} puzzle @param {string[]} marks
 */
function halvesOf(puzzle, marks) {
  return [0, puzzle.grid.size].map((first) => ({
    position: new Position(puzzle, marks.slice(first)),
    whole: (/** @type {number[]} */ places) => places.map((place) => place + first),
  }));
}

/**
 * Both grids' islands, and the numbers that each may come to hold. Which grid holds which half
 * makes no difference.
 * @param {Puzzle} puzzle @param {string[]} marks
 */
function islandsOfBoth(puzzle, marks) {
  const { grid, clues } = puzzle;
  return halvesOf(puzzle, marks).flatMap(({ position, whole }, half) =>
    position.islands.map((island) => {
      const room = grid.reach(island, (place) => !position.isPainted(place));
      const numbers = room.filter(
        (place) => island.length <= clues[place] && clues[place] <= room.length,
      );
      return { half, cells: whole(island), numbers, isClosed: room.length === island.length };
    }),
  );
}

defineKind("double", {
  staysWhite: () => false,

  takes: (puzzle, place, mark) => mark !== CLAIM || puzzle.clues[place] !== null,

  marksOfAnswer: (/** @type {{clues: unknown[][], answer: string[]}[]} */ halves) =>
    halves.flatMap(({ clues, answer }) =>
      clues.flat().map((clue, place) => (clue ? CLAIM : answer.join("")[place])),
    ),

  equip(player) {
    player.keyTools["+"] = player.keyTools["="] = CLAIM;
    player.view.markNames[CLAIM] = player.wording.claimed;
  },

  fault(puzzle, marks) {
    for (const { position, whole } of halvesOf(puzzle, marks)) {
      const fault = seaFault(position);
      if (fault) return faultAt(fault.rule, whole(fault.cells));
    }
    const islands = islandsOfBoth(puzzle, marks);
    // Open islands may yet join, and share a number.
    const closed = islands.filter((island) => island.isClosed);
    const share = puzzle.clues.filter(Boolean).length / 2;
    const counts = [0, 1].map((half) => closed.filter((island) => island.half === half).length);
    const isUneven = counts.some((count) =>
      marks.includes(BLANK) ? count > share : count !== share,
    );
    return (
      faultAt("no_number", islands.find((island) => island.numbers.length === 0)?.cells)
      ?? faultAt(
        "number_twice",
        closed[pairUp(closed.map((island) => island.numbers)).leftOut]?.cells,
      )
      ?? faultAt("uneven_split", isUneven ? [] : null)
    );
  },

  finished(puzzle, marks) {
    const isMet = (/** @type {number[]} */ region) =>
      region.some(
        (cell) => marks[cell] === CLAIM && puzzle.clues[cell % puzzle.grid.size] === region.length,
      );
    return halvesOf(puzzle, marks).flatMap(({ position, whole }) =>
      position.regions.map(whole).filter(isMet).flat(),
    );
  },

  decorate({ puzzle, view }, marks, solved) {
    const { size } = puzzle.grid;
    let owned = new Set([...marks.keys()].filter((cell) => marks[cell] === CLAIM));
    if (solved) {
      const islands = islandsOfBoth(
        puzzle,
        marks.map((mark) => mark || WHITE),
      );
      const { holder } = pairUp(islands.map((island) => island.numbers));
      owned = new Set([...holder].map(([place, index]) => place + islands[index].half * size));
    }
    view.cells.forEach((cell, index) => {
      cell.classList.toggle("owned", owned.has(index));
      cell.classList.toggle(
        "disowned",
        owned.has((index + size) % (2 * size)) && !owned.has(index),
      );
    });
  },
});
