// The geometry of one grid. A cell is its number in reading order.

/** @typedef {[down: number, right: number]} Side */
/** @type {Side[]} */
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

class Grid {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.cells = Array.from({ length: this.size }, (_, cell) => cell);
    this.neighbours = this.cells.map((cell) =>
      SIDES.flatMap((side) => this.step(cell, side) ?? []),
    );
    /** Every 2 × 2 block. */
    this.blocks = this.cells
      .filter((cell) => this.step(cell, [1, 1]) !== null)
      .map((cell) => [cell, cell + 1, cell + width, cell + width + 1]);
  }

  /** @param {number} cell */
  row(cell) {
    return Math.floor(cell / this.width);
  }

  /** @param {number} cell */
  column(cell) {
    return cell % this.width;
  }

  /**
   * The cell at a row and column, or null beyond the edge.
   * @param {number} row @param {number} column
   */
  at(row, column) {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : null;
  }

  /** @param {number} cell @param {Side} side */
  step(cell, [down, right]) {
    return this.at(this.row(cell) + down, this.column(cell) + right);
  }

  /**
   * Some cells, and all that they can reach through those that pass.
   * @param {number[]} from @param {(cell: number) => boolean} passes
   */
  reach(from, passes) {
    const found = new Set(from);
    for (const cell of found) {
      for (const next of this.neighbours[cell]) if (passes(next)) found.add(next);
    }
    return [...found];
  }

  /**
   * The connected groups of the cells that pass.
   * @param {(cell: number) => boolean} belongs
   */
  groups(belongs) {
    const left = new Set(this.cells.filter(belongs));
    const groups = [];
    for (const first of left) {
      left.delete(first);
      groups.push(this.reach([first], (cell) => left.delete(cell)));
    }
    return groups;
  }

  /**
   * The cells on the straight way from one to another, without the first.
   * @param {number} from @param {number} to
   */
  between(from, to) {
    const down = this.row(to) - this.row(from);
    const right = this.column(to) - this.column(from);
    const length = Math.max(Math.abs(down), Math.abs(right));
    return Array.from({ length }, (_, index) => {
      const part = (index + 1) / length;
      return from + Math.round(down * part) * this.width + Math.round(right * part);
    });
  }
}
