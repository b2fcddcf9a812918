defineKind("nurikabe", {
  fault(puzzle, marks) {
    const position = new Position(puzzle, marks);
    return (
      seaFault(position)
      ?? oneClueFault(position)
      ?? sizeFault(position, (clue) => (clue === "?" ? null : [clue]))
    );
  },

  finished(puzzle, marks) {
    const position = new Position(puzzle, marks);
    return position.wholeIslands((region, clue) =>
      clue === "?" ? region.every(position.isWhite) : region.length === clue,
    );
  },
});
