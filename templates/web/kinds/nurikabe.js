defineKind("nurikabe", {
  fault(puzzle, marks) {
    const islands = islandsOf(puzzle.grid, marks);
    const misfit = (island) => !["?", island.length].includes(cluesIn(puzzle, island)[0]);
    return seaFault(puzzle.grid, marks)
      ?? oneClueFault(puzzle, islands)
      ?? faultAt("island_size", islands.find(misfit));
  },
});
