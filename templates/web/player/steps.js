// Compares a solver's marks with the solution that was worked out when the page was built.

/**
 * @typedef {object} Step As publish/web/steps.py writes it.
 * @property {number} level
 * @property {string} text
 * @property {number[]} because The cells that it rests on.
 * @property {[cell: number, mark: string][]} marks
 * @property {{words: string[], island: number[]}} [naming] If it only finds an island's word.
 */

/**
 * Whether a mark says at least what another does: a letter is white, too.
 * @param {string} mark @param {string} other
 */
function implies(mark, other) {
  return other === BLANK || mark === other || (other === WHITE && mark !== PAINT && mark !== BLANK);
}

class Solution {
  /** @type {Set<Step>} The steps that enter nothing, and that the solver has been told. */
  told = new Set();

  /** @param {Puzzle} puzzle @param {string[]} answer @param {Step[]} steps */
  constructor(puzzle, answer, steps) {
    this.puzzle = puzzle;
    this.answer = answer;
    this.steps = steps;
  }

  /** @param {string[]} marks */
  disagreements(marks) {
    return [...marks.keys()].filter((cell) => !implies(this.answer[cell], marks[cell]));
  }

  /**
   * The marks, with two grids exchanged if the solver has filled them in the other order.
   * @param {string[]} marks
   */
  inOrder(marks) {
    const { size } = this.puzzle.grid;
    const exchanged = [...marks.slice(size), ...marks.slice(0, size)];
    return this.disagreements(exchanged).length < this.disagreements(marks).length
      ? exchanged
      : marks;
  }

  /** @param {string[]} marks */
  isRight(marks) {
    return this.disagreements(this.inOrder(marks)).length === 0;
  }

  /**
   * Right marks, with what goes without saying: given white, and islands that paint has closed.
   * @param {string[]} marks
   */
  known(marks) {
    const { puzzle, answer } = this;
    const known = [...marks];
    for (let first = 0; first < marks.length; first += puzzle.grid.size) {
      const position = new Position(puzzle, marks.slice(first));
      for (const region of position.regions) {
        const isClosed = region.every((place) => answer[first + place] !== PAINT);
        for (const place of region.filter((each) => isClosed || position.isWhite(each))) {
          const cell = first + place;
          const isClue = puzzle.clues[place] !== null;
          if (isClue && isClosed) known[cell] = answer[cell];
          else known[cell] ||= WHITE;
        }
      }
    }
    return known;
  }

  /** @param {Step} step @param {string[]} known */
  isMade(step, known) {
    const isWritten = (/** @type {number} */ cell) =>
      this.puzzle.clues[cell] !== null || known[cell] === this.answer[cell];
    if (step.naming) return this.told.has(step) || step.naming.island.every(isWritten);
    return step.marks.every(([cell, mark]) => implies(known[cell], mark));
  }

  /**
   * A step that is new to the solver, and whose premises their marks hold.
   *
   * The first new step always qualifies, as all that comes before it is made. A later one is taken
   * if it is easier, and the solver has found by other means what the engine lacked for it.
   * @param {string[]} marks
   */
  nextStep(marks) {
    const known = this.known(marks);
    const [first, ...later] = this.steps.filter((step) => !this.isMade(step, known));
    if (!first) return undefined;
    const start = this.steps.indexOf(first);
    const qualifies = (/** @type {Step} */ step) => {
      const premises = this.steps
        .slice(start, this.steps.indexOf(step))
        .flatMap((earlier) => earlier.marks)
        .filter(([cell]) => step.because.includes(cell));
      return premises.length > 0 && premises.every(([cell, mark]) => implies(known[cell], mark));
    };
    // A word that is yet to be named may be a premise too, and is no cell.
    const naming = [first, ...later].findIndex((step) => step.naming);
    const within = naming < 0 ? later : later.slice(0, Math.max(naming - 1, 0));
    return within.find((step) => step.level < first.level && qualifies(step)) ?? first;
  }

  /**
   * For when the techniques give out: a cell of the answer.
   * @param {string[]} marks @param {string} text @returns {Step}
   */
  bareStep(marks, text) {
    const known = this.known(marks);
    const cell = known.findIndex(
      (mark, at) => mark !== this.answer[at] && (!mark || this.puzzle.clues[at] === null),
    );
    return { level: 0, text, because: [cell], marks: [[cell, this.answer[cell]]] };
  }
}
