/**
 * The shortest way from S to G through cells that are sure to be white; empty if there is none.
 * @param {Position} position
 */
function routeThrough({ grid, puzzle: { clues }, isWhite }) {
  const cameFrom = new Map([[clues.indexOf("S"), -1]]);
  for (const cell of cameFrom.keys()) {
    for (const next of grid.neighbours[cell]) {
      if (isWhite(next) && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
  const route = [];
  for (let cell = clues.indexOf("G"); cameFrom.has(cell); cell = cameFrom.get(cell) ?? -1)
    route.push(cell);
  return route;
}

/**
 * The white cells that are left when every dead end is trimmed away, or null if none is.
 * @param {Position} position
 */
function loopCells({ grid, isWhite }) {
  const left = new Set(grid.cells.filter(isWhite));
  const suspects = [...left];
  for (const cell of suspects) {
    const ways = grid.neighbours[cell].filter((other) => left.has(other));
    if (ways.length < 2 && left.delete(cell)) suspects.push(...ways);
  }
  return left.size ? [...left] : null;
}

/**
 * White has no loop, so once it joins S to G, that is the route for good.
 * @param {Position} position
 */
function routeFault(position) {
  const { grid, clues } = position.puzzle;
  const route = new Set(routeThrough(position));
  const marked = (/** @type {string} */ clue, /** @type {boolean} */ onRoute) => {
    const cells = grid.cells.filter((cell) => clues[cell] === clue && route.has(cell) === onRoute);
    return route.size && cells.length ? cells : null;
  };
  return (
    faultAt("missed_circle", marked("circle", false))
    ?? faultAt("met_triangle", marked("triangle", true))
  );
}

defineKind("nurimeizu", {
  hasIslands: false,

  staysWhite: ({ roomOf, clues }, place) => roomOf[place].some((cell) => clues[cell] !== null),

  equip({ puzzle, view, wording }) {
    [...new Set(puzzle.roomOf)].forEach((room, index) => {
      for (const cell of room)
        view.facts[cell].push(filled(wording.room, { number: index + 1, count: room.length }));
    });
  },

  fault(puzzle, marks) {
    const position = new Position(puzzle, marks);
    return (
      poolFault(position)
      ?? faultAt(
        "white_block",
        puzzle.grid.blocks.find((block) => block.every(position.isWhite)),
      )
      ?? faultAt("split_maze", cutOff(position.regions, position.isWhite))
      ?? faultAt("loop", loopCells(position))
      ?? routeFault(position)
    );
  },

  decorate({ root, puzzle }, marks, solved) {
    const { grid, clues } = puzzle;
    const route = solved
      ? routeThrough(
          new Position(
            puzzle,
            marks.map((mark) => mark || WHITE),
          ),
        )
      : [];
    // The line stops short of each mark, which stays legible.
    const end = (/** @type {number} */ cell, /** @type {number} */ toward) => {
      const part = clues[cell] === null ? 0 : 0.5;
      const along = (/** @type {"row" | "column"} */ axis) =>
        (grid[axis](cell) * (1 - part) + grid[axis](toward) * part + 0.5) * CELL;
      return `${along("column")} ${along("row")}`;
    };
    const legs = route.slice(1).map((cell, i) => `M${end(route[i], cell)}L${end(cell, route[i])}`);
    partOf(root, ".route").setAttribute("d", legs.join(""));
  },
});
