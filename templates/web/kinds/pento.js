/** A name for a set of [row, column] pairs that is the same for its turns and mirror images. */
function shapeName(points) {
  const names = [];
  for (let turn = 0; turn < 8; turn++) {
    // Swapping the axes and flipping one of them, by turns, passes through all eight.
    points = points.map(([row, column]) => (turn % 2 ? [column, row] : [-row, column]));
    const top = Math.min(...points.map(([row]) => row));
    const left = Math.min(...points.map(([, column]) => column));
    names.push(points.map(([row, column]) => `${row - top},${column - left}`).sort().join(" "));
  }
  return names.sort()[0];
}

defineKind("pento", {
  // The key beside the grid is the one list of the shapes.
  equip({ root, puzzle }) {
    puzzle.shapes = {};
    for (const shape of root.querySelectorAll("[data-shape]")) {
      const squares = [...shape.querySelectorAll("rect")];
      const points = squares.map((square) => [square.y.baseVal.value, square.x.baseVal.value]);
      puzzle.shapes[shape.dataset.shape] = shapeName(points);
    }
  },

  fault(puzzle, marks) {
    const { grid, shapes } = puzzle;
    const islands = islandsOf(grid, marks);
    const misshapen = (island) =>
      shapeName(island.map((cell) => [grid.row(cell), grid.column(cell)]))
        !== shapes[cluesIn(puzzle, island)[0]];
    return seaFault(grid, marks)
      ?? oneClueFault(puzzle, islands)
      ?? faultAt("island_shape", islands.find(misshapen));
  },
});
