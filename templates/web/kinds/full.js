defineKind("full", {
  staysWhite: () => false,

  fault(puzzle, marks) {
    const islands = islandsOf(puzzle.grid, marks);
    const mixed = (island) => new Set(cluesIn(puzzle, island)).size > 1;
    const misfit = (island) => puzzle.clues[island[0]] !== island.length;
    return seaFault(puzzle.grid, marks)
      ?? faultAt("mixed_island", islands.find(mixed))
      ?? faultAt("island_size", islands.find(misfit));
  },
});
