// Turns the drawn grids into cells that show marks, to the eye and to a screen reader.

const CELL = 40; // The side of a cell in the drawing, as in board.html.

function drawn(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  parent.append(element);
  return element;
}

/** A line of the wording, with its {names} filled in. */
function filled(line, values) {
  return line.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

class View {
  constructor(root, grid, wording) {
    this.grid = grid;
    this.wording = wording;
    this.boards = [...root.querySelectorAll("svg.playable")];
    this.cells = [];
    this.cursors = this.boards.map((board) => {
      this.addCells(board, root.id);
      return drawn(board, "rect", { class: "cursor", width: CELL, height: CELL });
    });
  }

  addCells(board, prefix) {
    board.setAttribute("role", "grid");
    board.setAttribute("tabindex", "0");
    const clues = new Map([...board.querySelectorAll(".clue")].map((e) => [+e.dataset.at, e]));
    const layer = board.querySelector(".cells");
    for (let row = 0; row < this.grid.height; row++) {
      const line = drawn(layer, "g", { role: "row" });
      for (let column = 0; column < this.grid.width; column++) {
        const cell = drawn(line, "g", {
          id: `${prefix}-${this.cells.length}`,
          class: "cell",
          role: "gridcell",
          transform: `translate(${column * CELL} ${row * CELL})`,
        });
        this.fillCell(cell, clues.get(this.grid.at(row, column)));
        cell.place = filled(this.wording.cell, { row: row + 1, column: column + 1 });
        this.cells.push(cell);
      }
    }
  }

  fillCell(cell, clue) {
    drawn(cell, "rect", { width: CELL, height: CELL });
    if (clue) {
      clue.removeAttribute("transform");
      cell.append(clue);
      cell.clueName = clue.dataset.name;
    } else {
      drawn(cell, "circle", { class: "dot", cx: CELL / 2, cy: CELL / 2, r: CELL / 14 });
    }
  }

  /** The place of a cell within its own grid, and which grid that is. */
  locate(cell) {
    return [cell % this.grid.size, Math.floor(cell / this.grid.size)];
  }

  /** The cell of one board that lies under a pointer, or null. */
  cellUnder(board, { clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
    const place = this.grid.at(Math.floor(point.y / CELL), Math.floor(point.x / CELL));
    return place === null ? null : place + this.boards.indexOf(board) * this.grid.size;
  }

  showMarks(marks, wrong) {
    const names = { [PAINT]: this.wording.painted, [WHITE]: this.wording.white, ...this.names };
    this.cells.forEach((cell, index) => {
      cell.classList.toggle("wrong", wrong.has(index));
      const mark = marks[index];
      if (cell.dataset.mark === mark) return;
      cell.dataset.mark = mark;
      const label = [cell.place, cell.clueName, names[mark] ?? mark];
      cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
    });
  }

  showCursor(cell) {
    const [place, board] = this.locate(cell);
    this.cursors[board].setAttribute("x", this.grid.column(place) * CELL);
    this.cursors[board].setAttribute("y", this.grid.row(place) * CELL);
    this.boards[board].setAttribute("aria-activedescendant", this.cells[cell].id);
  }
}
