/** A solver's note that a number belongs to the grid that it is marked in. */
const CLAIM = "+";

/** Both grids' islands, and a number for each. Which grid holds which half makes no difference. */
function shareNumbers({ grid, clues }, marks) {
  const halves = [0, grid.size].map((first) =>
    islandsOf(grid, marks.slice(first)).map((island) => island.map((cell) => cell + first)),
  );
  const islands = halves.flat();
  const choices = islands.map((island) =>
    island.map((cell) => cell % grid.size).filter((place) => clues[place] === island.length),
  );
  return { halves, islands, choices, ...pairUp(choices) };
}

defineKind("double", {
  staysWhite: () => false,

  marksOfAnswer: (halves) => halves.flatMap((half) => Array.from(half.answer.join(""))),

  equip(player) {
    const { puzzle, view } = player;
    player.keyTools["+"] = player.keyTools["="] = CLAIM;
    player.takes = (cell, mark) => mark !== CLAIM || puzzle.clues[view.locate(cell)[0]] !== null;
    view.names = { [CLAIM]: player.wording.claimed };
  },

  fault(puzzle, marks) {
    const { grid } = puzzle;
    for (const first of [0, grid.size]) {
      const fault = seaFault(grid, marks.slice(first));
      if (fault) return faultAt(fault.rule, fault.cells.map((cell) => cell + first));
    }
    const { halves, islands, choices, leftOut } = shareNumbers(puzzle, marks);
    const half = cluesIn(puzzle, grid.cells).length / 2;
    return faultAt("no_number", islands.find((_, index) => choices[index].length === 0))
      ?? faultAt("number_twice", islands[leftOut])
      ?? faultAt("uneven_split", halves.some((found) => found.length !== half) ? [] : null);
  },

  decorate({ puzzle, view }, marks, solved) {
    const { size } = puzzle.grid;
    const twin = (cell) => (cell + size) % (2 * size);
    let owned = new Set([...marks.keys()].filter((cell) => marks[cell] === CLAIM));
    if (solved) {
      const { islands, holder } = shareNumbers(puzzle, marks);
      const ownCell = ([place, index]) => islands[index].find((cell) => cell % size === place);
      owned = new Set([...holder].map(ownCell));
    }
    view.cells.forEach((cell, index) => {
      cell.classList.toggle("owned", owned.has(index));
      cell.classList.toggle("disowned", owned.has(twin(index)) && !owned.has(index));
    });
  },
});
