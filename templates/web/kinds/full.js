defineKind("full", {
  staysWhite: () => false,

  fault(puzzle, marks) {
    const { grid, clues } = puzzle;
    const position = new Position(puzzle, marks);
    const mixed = position.islands.find((island) => new Set(position.cluesIn(island)).size > 1);
    const misfit = position.cluedIslands().find(([island, clue]) => {
      const room = grid.reach(island, (cell) => !position.isPainted(cell) && clues[cell] === clue);
      return island.length > clue || room.length < clue;
    });
    return (
      seaFault(position) ?? faultAt("mixed_island", mixed) ?? faultAt("island_size", misfit?.[0])
    );
  },

  finished(puzzle, marks) {
    const { regions } = new Position(puzzle, marks);
    return regions
      .filter((region) => region.every((cell) => puzzle.clues[cell] === region.length))
      .flat();
  },
});
