// One puzzle in play: its marks, its buttons and its verdict.

/** The tool that only moves the cursor. */
const SELECT = "select";

class Player {
  constructor(root) {
    const { key, puzzle, answer, wording, lesson } = JSON.parse(root.querySelector(".data").textContent);
    const grid = new Grid(puzzle.width, puzzle.height);
    this.root = root;
    this.wording = wording;
    this.kind = KINDS[puzzle.kind];
    this.puzzle = { ...puzzle, grid, clues: puzzle.clues.flat(), rooms: puzzle.rooms?.flat() };
    this.view = new View(root, grid, wording);
    this.progress = new Progress(lesson ? null : key, this.view.cells.length);
    this.lesson = lesson;
    for (const [cell, mark] of lesson?.start ?? []) this.progress.marks[cell] = mark;
    this.answer = answer && this.kind.marksOfAnswer(answer);
    this.showingAnswer = false;
    this.cursor = 0;
    this.tool = PAINT;
    this.lastMark = PAINT;
    this.keyTools = { " ": PAINT, "#": PAINT, ".": WHITE, ",": WHITE };
    this.kind.equip(this);
    this.listen();
    this.refresh();
    root.classList.add("live");
  }

  listen() {
    this.view.boards.forEach((board, index) => {
      listenToPointer(this, board);
      listenToKeys(this, board, index * this.puzzle.grid.size);
    });
    listenToShortcuts(this);
    for (const button of this.root.querySelectorAll("[data-tool]")) {
      button.addEventListener("click", () => this.choose(button.dataset.tool));
    }
    for (const button of this.root.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.act(button.dataset.action));
    }
    // The same puzzle may be open in another tab, whose moves this one must not write over.
    Saves.watch((key) => {
      if (key !== this.progress.key) return;
      this.progress.load();
      this.progress.future = [];
      this.refresh();
    });
  }

  choose(tool) {
    this.tool = tool;
    for (const button of this.root.querySelectorAll("[data-tool]")) {
      button.setAttribute("aria-pressed", button.dataset.tool === tool);
    }
  }

  moveTo(cell) {
    this.cursor = cell;
    this.view.showCursor(cell);
  }

  /** What a tool leaves in a cell: its mark, or a blank where that mark is already. */
  markFor(cell, tool) {
    return this.progress.marks[cell] === tool ? BLANK : tool;
  }

  /** Whether a cell can take a mark. A kind may narrow this. */
  takes(cell, mark) {
    return mark !== PAINT || !this.kind.staysWhite(this.puzzle, this.view.locate(cell)[0]);
  }

  /** Marks cells, as part of the move in hand. */
  put(cells, mark) {
    if (this.showingAnswer || mark === SELECT) return;
    this.lastMark = mark;
    for (const cell of cells.filter((cell) => this.takes(cell, mark))) {
      for (const other of this.kind.together(this.puzzle, cell)) this.progress.set(other, mark);
    }
    this.refresh();
  }

  commit() {
    this.progress.commit();
    this.refresh();
    if (this.root.dataset.state === "solved") this.revealStatus();
  }

  /** Marks the cell at the cursor, as a whole move. */
  enter(mark) {
    this.put([this.cursor], mark);
    this.commit();
  }

  act(action) {
    if (action === "answer") this.showingAnswer = !this.showingAnswer;
    else if (this.showingAnswer) return;
    else if (action === "undo") this.progress.undo();
    else if (action === "redo") this.progress.redo();
    else if (action === "clear") {
      this.view.cells.forEach((_, cell) => this.progress.set(cell, BLANK));
      this.progress.commit();
    }
    this.refresh(action === "check");
    if (action === "check") this.revealStatus();
  }

  /** Draws the marks and the verdict. A fault is shown when asked for, or when the grid is full. */
  refresh(checking = false) {
    const marks = this.showingAnswer ? this.answer : this.progress.marks;
    const fault = this.kind.fault(this.puzzle, marks);
    const full = marks.every((mark, cell) => this.kind.settled(mark) || !this.takes(cell, PAINT));
    let state = "playing";
    if (this.showingAnswer) state = "answer";
    else if (this.lesson?.step.marks.every(([cell, mark]) => marks[cell] === mark) ?? !fault) state = "solved";
    else if (checking || full) state = "wrong";
    this.root.dataset.state = state;
    this.view.showMarks(marks, new Set(state === "wrong" ? fault.cells : []));
    this.kind.decorate(this, marks, !fault);
    this.showStatus(state, fault, full);
    this.showButtons();
  }

  revealStatus() {
    this.root.querySelector(".status").scrollIntoView({ block: "nearest" });
  }

  showStatus(state, fault, full) {
    const { solved, not_yet, unfinished, answer_shown, faults } = this.wording;
    const wrong = filled(full ? not_yet : unfinished, { fault: faults[fault?.rule] });
    const text = { solved, wrong, answer: answer_shown }[state] ?? "";
    const status = this.root.querySelector(".status");
    // A screen reader says the status again whenever it is set.
    if (status.textContent !== text) status.textContent = text;
  }

  showButtons() {
    const { past, future, marks } = this.progress;
    const useful = {
      undo: past.length > 0,
      redo: future.length > 0,
      clear: marks.some((mark) => mark !== BLANK),
      check: true,
    };
    for (const button of this.root.querySelectorAll("[data-action]")) {
      const { action } = button.dataset;
      if (action === "answer") {
        button.textContent = this.wording[this.showingAnswer ? "hide_answer" : "show_answer"];
      } else {
        // Not `disabled`, which would drop the focus of a button just used.
        button.setAttribute("aria-disabled", this.showingAnswer || !useful[action]);
      }
    }
  }
}

// Deferred, so that every kind is defined first.
addEventListener("DOMContentLoaded", () => {
  for (const root of document.querySelectorAll(".puzzle")) root.player = new Player(root);
});
