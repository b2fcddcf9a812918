// One puzzle in play: how marks are entered, and the verdict on them.

/** The tool that only moves the cursor. */
const SELECT = "select";

class Player {
  /** @type {"playing" | "wrong" | "solved" | "answer"} */
  state = "playing";
  /** As of the last whole move: a stroke that passes through the answer on its way is no finish. */
  isFinished = false;
  showingAnswer = false;
  /** @type {Message | null} What the reader last asked to be told. */
  message = null;
  /** @type {number | null} */
  cursor = null;
  /** @type {Side} The way in which the cursor last went. */
  heading = [0, 1];
  tool = PAINT;
  /** What the latest stroke enters, and the only mark that it may replace as it spreads. */
  stroke = { mark: PAINT, over: BLANK };
  /** @type {Record<string, string>} */
  keyTools = { " ": PAINT, "#": PAINT, ".": WHITE, ",": WHITE };
  /** @type {(key: string) => (() => void) | undefined} What a key does that is the kind's own. */
  typing = () => undefined;

  /** @param {HTMLElement} root */
  constructor(root) {
    const { key, puzzle, answer, wording, steps, lesson } = JSON.parse(
      partOf(root, ".data").textContent ?? "",
    );
    this.root = root;
    this.key = key;
    this.wording = wording;
    this.kind = KINDS[puzzle.kind];
    this.puzzle = puzzleFrom(puzzle);
    this.view = new View(root, this.puzzle.grid, wording);
    this.zoom = new Zoom(root, this.view);
    const start = new Map(lesson?.start);
    this.progress = new Progress(
      lesson ? null : key,
      this.view.cells.map((_, cell) => start.get(cell) ?? BLANK),
    );
    this.answer = answer ? this.kind.marksOfAnswer(answer) : [];
    /** @type {Hints | null} */
    this.hints =
      steps || lesson ? new Hints(this, new Solution(this.puzzle, this.answer, steps ?? [])) : null;
    /** @type {Lesson | null} */
    this.lesson = lesson && this.hints ? new Lesson(this, this.hints, lesson) : null;
    this.timer = lesson ? null : new Timer(root, this.progress);
    this.actions = actionsOf(this);
    this.kind.equip(this);
    this.listen();
    root.classList.add("live");
    this.reload();
    this.zoom.fit();
  }

  listen() {
    for (const board of this.view.boards) listenToPointer(this, board);
    listenToKeys(this);
    listenToButtons(this);
    Settings.listen(this.root, () => this.refresh());
    for (const panel of partsOf(this.root, ".transfer"))
      listenToTransfer(panel, this.wording.transfer);
    // The same puzzle may be open in another tab, or played before Back leads here again. This page
    // must not write over those moves.
    Saves.watch((key) => key === this.progress.key && this.reload());
    addEventListener("pageshow", (event) => event.persisted && this.reload());
  }

  reload() {
    const { progress } = this;
    progress.load();
    this.message = null;
    this.isFinished = this.isSolved();
    if (this.isFinished && !progress.solvedOn) {
      progress.solvedOn = UNKNOWN_DATE;
      progress.save();
    }
    this.refresh();
  }

  get isLocked() {
    return this.showingAnswer || Boolean(this.timer?.isPaused);
  }

  /** @param {string} tool */
  choose(tool) {
    this.tool = tool;
    showButtons(this);
  }

  /** @param {string} action */
  act(action) {
    if (usefulActions(this)[action] !== false) this.actions[action]();
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.cursor = cell;
    this.view.showCursor(cell);
    this.root.classList.add("has-cursor");
    this.timer?.start();
  }

  focus(cell = this.cursor ?? 0) {
    this.view.boards[this.view.locate(cell)[1]].focus({ preventScroll: true });
    this.moveTo(cell);
  }

  /**
   * What a tool leaves in a cell: its mark, or a blank where that mark is already. In a cycle, the
   * other colour comes between the two.
   * @param {number} cell @param {string} tool
   */
  markFor(cell, tool, cycle = false) {
    const present = this.progress.marks[cell];
    const other = cycle ? { [PAINT]: WHITE, [WHITE]: PAINT }[tool] : undefined;
    if (!other) return present === tool ? BLANK : tool;
    const round = [BLANK, tool, other].filter((mark) => this.takes(cell, mark));
    return present && !round.includes(present)
      ? tool
      : (round[round.indexOf(present) + 1] ?? BLANK);
  }

  /**
   * A lesson's first marks stand, though a white one may take a letter.
   * @param {number} cell @param {string} mark
   */
  takes(cell, mark) {
    return (
      implies(mark, this.progress.start[cell])
      && this.kind.takes(this.puzzle, this.view.locate(cell)[0], mark)
    );
  }

  /**
   * Starts a stroke at the cursor.
   * @param {string} mark
   */
  begin(mark) {
    if (this.cursor === null) return;
    this.stroke = { mark, over: mark === BLANK ? this.progress.marks[this.cursor] : BLANK };
    this.put([this.cursor], mark);
  }

  /**
   * Carries the stroke over more cells.
   * @param {number[]} cells
   */
  spread(cells) {
    this.put(
      cells.filter((cell) => this.progress.marks[cell] === this.stroke.over),
      this.stroke.mark,
    );
  }

  /**
   * Marks the cell at the cursor, as a whole move.
   * @param {string} mark
   */
  enter(mark) {
    this.begin(mark);
    this.commit();
  }

  /**
   * Enters marks as a whole move.
   * @param {[cell: number, mark: string][]} marks
   */
  make(marks) {
    for (const [cell, mark] of marks) this.set(cell, mark);
    this.commit();
  }

  /**
   * Marks cells, as part of the move in hand.
   * @param {number[]} cells @param {string} mark
   */
  put(cells, mark) {
    for (const cell of cells) this.set(cell, mark);
    this.refresh();
  }

  /** @param {number} cell @param {string} mark */
  set(cell, mark) {
    const [place] = this.view.locate(cell);
    const entered = mark || this.progress.start[cell];
    if (this.isLocked || mark === SELECT || !this.takes(cell, entered)) return;
    for (const other of this.puzzle.roomOf[place]) this.progress.set(cell - place + other, entered);
  }

  abandon() {
    this.progress.abandon();
    this.refresh();
  }

  commit() {
    const wasFinished = this.isFinished;
    this.isFinished = this.isSolved();
    this.progress.commit();
    if (this.message && !this.hints?.lasts(this.message)) this.message = null;
    if (this.isFinished && !wasFinished) this.finish();
    else this.refresh();
  }

  finish() {
    const { progress, root } = this;
    this.timer?.stop();
    progress.solvedOn ??= dateBefore(0);
    progress.endTrial({ keep: true });
    this.refresh();
    partOf(root, ".message").scrollIntoView({ block: "nearest" });
    const detail = { key: this.key, seconds: progress.seconds, lesson: this.lesson !== null };
    root.dispatchEvent(new CustomEvent("nuripress:solved", { bubbles: true, detail }));
  }

  /** Only the painting counts, and any letters: a blank cell is then white. */
  isSolved() {
    return (
      this.lesson?.isDone()
      ?? !this.kind.fault(
        this.puzzle,
        this.progress.marks.map((mark) => mark || WHITE),
      )
    );
  }

  check() {
    this.tell(this.faultMessage() ?? { text: this.wording.sound });
  }

  /** @returns {Message | null} */
  faultMessage() {
    const { wording } = this;
    const fault = this.kind.fault(this.puzzle, this.progress.marks);
    if (!fault) return null;
    const verdict = filled(wording.not_yet, { fault: wording.faults[fault.rule] });
    const where = fault.cells.slice(0, 1).map((cell) => this.view.sayWhere(wording.see, cell));
    return {
      text: [verdict, ...where].join(" "),
      tone: "wrong",
      highlights: { wrong: fault.cells },
    };
  }

  /**
   * Says what the reader asked for, and brings its cells into sight.
   * @param {Message | null} message
   */
  tell(message) {
    this.message = message;
    this.timer?.start();
    this.refresh();
    this.zoom.reveal(Object.values(message?.highlights ?? {}).flat());
  }

  toggleAnswer() {
    this.showingAnswer = !this.showingAnswer;
    if (this.showingAnswer) this.progress.countHint();
    this.refresh();
  }

  togglePause() {
    this.timer?.togglePause();
    this.refresh();
  }

  /**
   * A fault is shown unasked when the grid is full, or if the reader has chosen so.
   * @returns {Message | null}
   */
  currentMessage() {
    const { wording, kind, lesson } = this;
    if (this.state === "answer") return { text: wording.answer_shown };
    if (this.state === "solved") return lesson?.message() ?? { text: wording.solved };
    if (this.isLocked) return null;
    const isFull = this.progress.marks.every(
      (mark, cell) => kind.settled(mark) || !this.takes(cell, PAINT),
    );
    return (
      this.message
      ?? lesson?.message()
      ?? (isFull || Settings.isOn("errors") ? this.faultMessage() : null)
    );
  }

  refresh() {
    const { root, progress } = this;
    const marks = this.showingAnswer ? this.answer : progress.marks;
    const isSolved = this.isFinished && this.isSolved();
    this.state = this.showingAnswer ? "answer" : isSolved ? "solved" : "playing";
    const isWhole = this.state !== "playing" && !this.lesson;
    const message = this.currentMessage();
    if (message?.tone === "wrong") this.state = "wrong";
    root.dataset.state = this.state;
    root.classList.toggle("whole", isWhole);
    root.classList.toggle("ruled", Boolean(message?.highlights));
    this.view.show(marks, message?.highlights ?? {}, isWhole ? NO_AIDS : aidsFor(this));
    this.kind.decorate(this, marks, isWhole);
    showMessage(partOf(root, ".message"), message);
    showButtons(this);
    this.timer?.show();
    if (this.state === "solved" && !this.lesson) showFinish(this);
  }
}

// Deferred, so that every kind is defined first.
addEventListener("DOMContentLoaded", () => {
  for (const root of partsOf(document, ".puzzle"))
    Object.assign(root, { player: new Player(root) });
});
