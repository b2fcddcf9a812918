/** The shortest way from S to G through white cells; empty if there is none. */
function routeThrough({ grid, clues }, marks) {
  const cameFrom = new Map([[clues.indexOf("S"), null]]);
  for (const cell of cameFrom.keys()) {
    for (const next of grid.neighbours(cell)) {
      if (marks[next] !== PAINT && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
  const route = [];
  for (let cell = clues.indexOf("G"); cameFrom.has(cell); cell = cameFrom.get(cell)) route.push(cell);
  return route;
}

/** The white cells that are left when every dead end is trimmed away, or null if none is. */
function loopCells(grid, marks) {
  const left = new Set(grid.cells.filter((cell) => marks[cell] !== PAINT));
  const suspects = [...left];
  for (const cell of suspects) {
    const ways = grid.neighbours(cell).filter((other) => left.has(other));
    if (ways.length < 2 && left.delete(cell)) suspects.push(...ways);
  }
  return left.size ? [...left] : null;
}

function routeFault(puzzle, marks) {
  const route = new Set(routeThrough(puzzle, marks));
  const marked = (clue, onRoute) => {
    const cells = puzzle.grid.cells.filter((c) => puzzle.clues[c] === clue && route.has(c) === onRoute);
    return cells.length ? cells : null;
  };
  return faultAt("missed_circle", marked("circle", false))
    ?? faultAt("met_triangle", marked("triangle", true));
}

defineKind("nurimeizu", {
  equip({ puzzle }) {
    const rooms = new Map(puzzle.rooms.map((room) => [room, []]));
    puzzle.rooms.forEach((room, cell) => rooms.get(room).push(cell));
    puzzle.roomOf = puzzle.rooms.map((room) => rooms.get(room));
  },

  staysWhite: (puzzle, cell) => cluesIn(puzzle, puzzle.roomOf[cell]).length > 0,

  together: (puzzle, cell) => puzzle.roomOf[cell],

  fault(puzzle, marks) {
    const { grid } = puzzle;
    const open = grid.blocks().find((block) => block.every((cell) => marks[cell] !== PAINT));
    return poolFault(grid, marks)
      ?? faultAt("white_block", open)
      ?? faultAt("split_maze", strayGroup(islandsOf(grid, marks)))
      ?? faultAt("loop", loopCells(grid, marks))
      ?? routeFault(puzzle, marks);
  },

  decorate({ root, puzzle }, marks, solved) {
    const { grid, clues } = puzzle;
    const route = solved ? routeThrough(puzzle, marks) : [];
    // The line stops short of each mark, which stays legible.
    const end = (cell, toward) => {
      const part = clues[cell] === null ? 0 : 0.5;
      const along = (axis) => (axis(cell) * (1 - part) + axis(toward) * part + 0.5) * CELL;
      return `${along((c) => grid.column(c))} ${along((c) => grid.row(c))}`;
    };
    const legs = route.slice(1).map((cell, i) => `M${end(route[i], cell)}L${end(cell, route[i])}`);
    root.querySelector(".route").setAttribute("d", legs.join(""));
  },
});
