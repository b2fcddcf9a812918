// Turns the drawn grids into cells that show marks, to the eye and to a screen reader.

const CELL = 40; // The side of a cell in the drawing, as in board.html.

/** @typedef {{wrong?: number[], look?: number[], move?: number[]}} Highlights */

class View {
  /** @type {SVGElement[]} */
  cells = [];
  /** @type {string[][]} What a screen reader is told of each cell, before its mark. */
  facts = [];

  /** @param {HTMLElement} root @param {Grid} grid @param {any} wording */
  constructor(root, grid, wording) {
    this.grid = grid;
    this.wording = wording;
    /** @type {Record<string, string>} */
    this.markNames = { [PAINT]: wording.painted, [WHITE]: wording.white };
    this.boards = /** @type {SVGSVGElement[]} */ ([...root.querySelectorAll("svg.playable")]);
    for (const board of this.boards) this.addCells(board, root.id);
    this.overlays = this.boards.map((board) => drawn(board, "g", { "aria-hidden": true }));
    for (const board of this.boards) this.addRuler(board);
    this.cursors = this.boards.map((board) =>
      drawn(board, "rect", { class: "cursor", width: CELL, height: CELL }),
    );
  }

  /** @param {SVGSVGElement} board @param {string} prefix */
  addCells(board, prefix) {
    board.setAttribute("role", "grid");
    board.setAttribute("tabindex", "0");
    const clues = new Map(partsOf(board, ".clue").map((clue) => [Number(clue.dataset.at), clue]));
    for (let row = 0; row < this.grid.height; row++) {
      const line = drawn(partOf(board, ".cells"), "g", { role: "row" });
      for (let column = 0; column < this.grid.width; column++) {
        const cell = drawn(line, "g", {
          id: `${prefix}-${this.cells.length}`,
          class: "cell",
          role: "gridcell",
          transform: `translate(${column * CELL} ${row * CELL})`,
        });
        const clue = clues.get(row * this.grid.width + column);
        drawn(cell, "rect", { width: CELL, height: CELL });
        clue?.removeAttribute("transform");
        cell.append(
          clue ?? drawn(cell, "circle", { class: "dot", cx: CELL / 2, cy: CELL / 2, r: CELL / 14 }),
        );
        this.facts.push([
          filled(this.wording.cell, { row: row + 1, column: column + 1 }),
          clue?.dataset.name ?? "",
        ]);
        this.cells.push(cell);
      }
    }
  }

  /**
   * The numbers by which hints name rows and columns.
   * @param {SVGSVGElement} board
   */
  addRuler(board) {
    const [rows, columns] = ["rows", "columns"].map((axis) =>
      drawn(board, "g", { class: `ruler ${axis}`, "aria-hidden": true }),
    );
    for (let row = 1; row <= this.grid.height; row++)
      drawn(rows, "text", { x: 0, y: (row - 0.5) * CELL }).append(`${row}`);
    for (let column = 1; column <= this.grid.width; column++) {
      drawn(columns, "text", { x: (column - 0.5) * CELL, y: 0 }).append(`${column}`);
    }
  }

  /**
   * The place of a cell within its own grid, and which grid that is.
   * @param {number} cell
   */
  locate(cell) {
    return [cell % this.grid.size, Math.floor(cell / this.grid.size)];
  }

  /**
   * A line of the wording that has two forms: for a cell of the only grid, or of one of two.
   * @param {any} lines @param {number} cell
   */
  sayWhere(lines, cell) {
    const [place, board] = this.locate(cell);
    const names = {
      row: this.grid.row(place) + 1,
      column: this.grid.column(place) + 1,
      number: board + 1,
    };
    return filled(this.boards.length > 1 ? lines.in_grid : lines.cell, names);
  }

  /**
   * The cell of one board that lies under a pointer, or null.
   * @param {SVGSVGElement} board @param {MouseEvent} event
   */
  cellUnder(board, { clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
    const place = this.grid.at(Math.floor(point.y / CELL), Math.floor(point.x / CELL));
    return place === null ? null : place + this.boards.indexOf(board) * this.grid.size;
  }

  /** @param {string[]} marks @param {Highlights} highlights @param {Aids} aids */
  show(marks, highlights, { counts, finished, tried }) {
    const wrong = new Set(highlights.wrong);
    this.cells.forEach((cell, index) => {
      const [mark, count] = [marks[index], counts.get(index)];
      cell.classList.toggle("wrong", wrong.has(index));
      cell.classList.toggle("finished", finished.has(index));
      cell.classList.toggle("tried", tried.has(index));
      if (cell.dataset.mark !== mark) cell.dataset.mark = mark;
      const label = [
        ...this.facts[index],
        this.markNames[mark] ?? mark,
        count && filled(this.wording.island_count, { count }),
        tried.has(index) && this.wording.on_trial,
        wrong.has(index) && this.wording.at_fault,
      ]
        .filter(Boolean)
        .join(", ");
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    });
    for (const overlay of this.overlays) overlay.replaceChildren();
    for (const [sort, cells] of Object.entries(highlights)) {
      const inset = sort === "move" ? 5 : 2;
      const shape = {
        class: `ring-${sort}`,
        width: CELL - 2 * inset,
        height: CELL - 2 * inset,
        rx: 3,
      };
      for (const cell of new Set(cells)) this.drawOver(cell, "rect", inset, shape);
    }
    for (const [cell, count] of counts)
      this.drawOver(cell, "text", CELL - 7, { class: "count" }).append(`${count}`);
  }

  /**
   * @param {number} cell
   * @param {string} name
   * @param {number} inset
   * @param {Record<string, unknown>} attributes
   */
  drawOver(cell, name, inset, attributes) {
    const [place, board] = this.locate(cell);
    const [x, y] = [this.grid.column(place) * CELL + inset, this.grid.row(place) * CELL + inset];
    return drawn(this.overlays[board], name, { x, y, ...attributes });
  }

  /** @param {number} cell */
  showCursor(cell) {
    const [place, board] = this.locate(cell);
    this.cursors[board].setAttribute("x", `${this.grid.column(place) * CELL}`);
    this.cursors[board].setAttribute("y", `${this.grid.row(place) * CELL}`);
    this.boards[board].setAttribute("aria-activedescendant", this.cells[cell].id);
  }
}
