/** @type {Record<string, Side[][]>} Each letter's shape, in all its turns and mirror images. */
const FORMS = {};

/** @param {Side[]} points */
function formsOf(points) {
  return Array.from({ length: 8 }, (_, turn) => {
    // Swapping the axes and flipping one of them, by turns, passes through all eight.
    points = points.map(([row, column]) => (turn % 2 ? [column, row] : [-row, column]));
    return points;
  });
}

/**
 * Whether a letter's shape can cover some cells and no paint.
 * @param {Position} position @param {number[]} cells @param {string} letter
 */
function canCover({ grid, isPainted }, cells, letter) {
  return FORMS[letter].some((form) =>
    form.some(([top, left]) => {
      const placed = form.map(([row, column]) => grid.step(cells[0], [row - top, column - left]));
      return (
        placed.every((cell) => cell !== null && !isPainted(cell))
        && cells.every((cell) => placed.includes(cell))
      );
    }),
  );
}

defineKind("pento", {
  // The key beside the grid is the one list of the shapes.
  equip({ root }) {
    for (const shape of partsOf(root, "[data-shape]")) {
      const squares = [...shape.querySelectorAll("rect")];
      FORMS[shape.dataset.shape ?? ""] ??= formsOf(
        squares.map(({ x, y }) => [y.baseVal.value, x.baseVal.value]),
      );
    }
  },

  fault(puzzle, marks) {
    const position = new Position(puzzle, marks);
    const misshapen = position
      .cluedIslands()
      .find(([island, letter]) => !canCover(position, island, letter));
    return seaFault(position) ?? oneClueFault(position) ?? faultAt("island_shape", misshapen?.[0]);
  },

  finished(puzzle, marks) {
    const position = new Position(puzzle, marks);
    return position.wholeIslands((region, letter) => canCover(position, region, letter));
  },
});
