/** @type {Side[]} */
const RING = [[-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1]];

/** @param {number[]} lengths */
const runsName = (lengths) =>
  lengths
    .filter((length) => length > 0)
    .sort()
    .join();

/** The runs of each way to paint a ring, which has a bit for each painted cell. */
const RUNS = Array.from({ length: 1 << RING.length }, (_, bits) => {
  const ring = bits.toString(2).padStart(RING.length, "0");
  // Cut the ring at a white cell, so that no run wraps round.
  const cut = Math.max(ring.indexOf("0"), 0);
  return runsName((ring.slice(cut) + ring.slice(0, cut)).split("0").map((run) => run.length));
});

/**
 * Whether a clue's runs lie around it, if paint is added where `isFree`.
 * @param {Position} position @param {number} cell
 */
function runsFit({ grid, puzzle, isPainted, isOpen }, cell, isFree = isOpen) {
  const ring = RING.map((side) => grid.step(cell, side));
  const [painted, free] = [isPainted, isFree].map((passes) =>
    ring.reduce(
      (/** @type {number} */ bits, other) => 2 * bits + Number(other !== null && passes(other)),
      0,
    ),
  );
  const wanted = runsName(puzzle.clues[cell]);
  return RUNS.some((runs, bits) => runs === wanted && (bits & ~free) === painted);
}

defineKind("tapa-islands", {
  fault(puzzle, marks) {
    const position = new Position(puzzle, marks);
    const unmet = puzzle.grid.cells.find((cell) => puzzle.clues[cell] && !runsFit(position, cell));
    return (
      seaFault(position)
      ?? faultAt("runs", unmet === undefined ? null : [unmet])
      ?? sharedIslandFault(position)
      ?? sizeFault(position, (clue) => clue)
    );
  },

  finished(puzzle, marks) {
    const position = new Position(puzzle, marks);
    const isMet = (/** @type {number} */ cell) =>
      !puzzle.clues[cell] || runsFit(position, cell, () => false);
    return position.wholeIslands(
      (region, clue) => clue.includes(region.length) && region.every(isMet),
    );
  },
});
