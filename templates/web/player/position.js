// What the marks of one grid make certain. A blank cell is open: it may yet take either colour.

class Position {
  /** @param {Puzzle} puzzle @param {string[]} marks */
  constructor(puzzle, marks) {
    const { grid, kind } = puzzle;
    this.puzzle = puzzle;
    this.grid = grid;
    this.isPainted = (/** @type {number} */ cell) => marks[cell] === PAINT;
    this.isOpen = (/** @type {number} */ cell) =>
      !marks[cell] && !KINDS[kind].staysWhite(puzzle, cell);
    this.isWhite = (/** @type {number} */ cell) => !this.isPainted(cell) && !this.isOpen(cell);
    /** The white cells that are joined so far. */
    this.islands = grid.groups(this.isWhite);
    /** What the paint divides the grid into. No island can leave its region. */
    this.regions = grid.groups((cell) => !this.isPainted(cell));
  }

  /** @param {number[]} cells */
  cluesIn(cells) {
    return cells.map((cell) => this.puzzle.clues[cell]).filter((clue) => clue !== null);
  }

  /**
   * The islands that hold a clue, each with its first.
   * @returns {[island: number[], clue: any][]}
   */
  cluedIslands() {
    return this.islands.flatMap((island) => {
      const [clue] = this.cluesIn(island);
      return clue === undefined ? [] : [[island, clue]];
    });
  }

  /**
   * Whether an island can grow no more.
   * @param {number[]} island
   */
  isClosed(island) {
    return !island.some((cell) => this.grid.neighbours[cell].some(this.isOpen));
  }

  /**
   * The cells that an island may come to hold, if it is to join no other clue.
   * @param {number[]} island
   */
  roomFor(island) {
    const { grid, puzzle } = this;
    const own = new Set(island);
    const isRival = (/** @type {number} */ cell) => puzzle.clues[cell] !== null && !own.has(cell);
    return grid.reach(
      island,
      (cell) => !this.isPainted(cell) && ![cell, ...grid.neighbours[cell]].some(isRival),
    );
  }

  /**
   * The cells of the regions that hold one clue and suit it.
   * @param {(region: number[], clue: any) => boolean} suits
   */
  wholeIslands(suits) {
    return this.regions.flatMap((region) => {
      const clues = this.cluesIn(region);
      return clues.length === 1 && suits(region, clues[0]) ? region : [];
    });
  }
}
