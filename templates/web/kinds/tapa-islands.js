const RING = [[-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1]];

/** The lengths of the runs of paint around a cell. */
function runsAround(grid, marks, cell) {
  const ring = RING.map((side) => (marks[grid.step(cell, ...side)] === PAINT ? PAINT : WHITE));
  // Cut the ring at a white cell, so that no run wraps round.
  const cut = Math.max(ring.indexOf(WHITE), 0);
  const line = [...ring.slice(cut), ...ring.slice(0, cut)].join("");
  return line.split(WHITE).map((run) => run.length);
}

defineKind("tapa-islands", {
  fault(puzzle, marks) {
    const { grid, clues } = puzzle;
    const islands = islandsOf(grid, marks);
    const inOrder = (lengths) => lengths.filter((length) => length > 0).sort().join();
    const unmet = grid.cells.find(
      (cell) => clues[cell] && inOrder(clues[cell]) !== inOrder(runsAround(grid, marks, cell)),
    );
    const misfit = (island) => cluesIn(puzzle, island).some((clue) => !clue.includes(island.length));
    return seaFault(grid, marks)
      ?? faultAt("runs", unmet === undefined ? null : [unmet])
      ?? sharedIslandFault(puzzle, islands)
      ?? faultAt("island_size", islands.find(misfit));
  },
});
