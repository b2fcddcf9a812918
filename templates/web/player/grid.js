// The geometry of one grid. A cell is its number in reading order.

class Grid {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.cells = Array.from({ length: this.size }, (_, cell) => cell);
  }

  row(cell) {
    return Math.floor(cell / this.width);
  }

  column(cell) {
    return cell % this.width;
  }

  /** The cell at a row and column, or null beyond the edge. */
  at(row, column) {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : null;
  }

  step(cell, down, right) {
    return this.at(this.row(cell) + down, this.column(cell) + right);
  }

  neighbours(cell) {
    const sides = [[-1, 0], [0, -1], [0, 1], [1, 0]];
    return sides.map((side) => this.step(cell, ...side)).filter((other) => other !== null);
  }

  /** Every 2 × 2 block. */
  blocks() {
    return this.cells
      .filter((cell) => this.step(cell, 1, 1) !== null)
      .map((cell) => [cell, cell + 1, cell + this.width, cell + this.width + 1]);
  }

  /** The connected groups of the cells that pass `belongs`. */
  groups(belongs) {
    const left = new Set(this.cells.filter(belongs));
    const groups = [];
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const cell of group) {
        group.push(...this.neighbours(cell).filter((other) => left.delete(other)));
      }
      groups.push(group);
    }
    return groups;
  }

  /** The cells on the straight way from one cell to another, without the first. */
  between(from, to) {
    const down = this.row(to) - this.row(from);
    const right = this.column(to) - this.column(from);
    const length = Math.max(Math.abs(down), Math.abs(right));
    return Array.from({ length }, (_, index) => {
      const part = (index + 1) / length;
      return this.step(from, Math.round(down * part), Math.round(right * part));
    });
  }
}
