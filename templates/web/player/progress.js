// A solver's marks, their history, the time and the hints taken, kept between visits.

const KEPT_UNDO_STEPS = 100;

class Progress {
  /** @type {Move} The move in hand. */
  move = [];
  /** @type {Move[]} */
  past = [];
  /** @type {Move[]} */
  future = [];
  /** @type {Save["beforeTrial"]} */
  beforeTrial = null;
  /** @type {Save["solvedOn"]} */
  solvedOn = null;
  seconds = 0;
  hints = 0;

  /** @param {string | null} key Null keeps nothing. @param {string[]} start */
  constructor(key, start) {
    this.key = key;
    this.start = start;
    this.marks = [...start];
    this.load();
  }

  /** @param {number} cell @param {string} mark */
  set(cell, mark) {
    if (this.marks[cell] === mark) return;
    this.move.push([cell, this.marks[cell], mark]);
    this.marks[cell] = mark;
  }

  /** Ends the move in hand, which becomes one step of undo. */
  commit() {
    if (this.move.length === 0) return;
    this.past.push(this.move);
    this.move = [];
    this.future = [];
    this.save();
  }

  /** Takes back the move in hand. */
  abandon() {
    for (const [cell, before] of this.move.reverse()) this.marks[cell] = before;
    this.move = [];
  }

  /**
   * Changes every mark, as one move.
   * @param {string[]} marks
   */
  replace(marks) {
    marks.forEach((mark, cell) => this.set(cell, mark));
    this.commit();
  }

  undo() {
    this.commit();
    const move = this.past.pop();
    if (!move) return;
    this.future.push([...move]);
    this.move = move;
    this.abandon();
    this.save();
  }

  redo() {
    this.commit();
    const move = this.future.pop();
    if (!move) return;
    for (const [cell, , after] of move) this.marks[cell] = after;
    this.past.push(move);
    this.save();
  }

  beginTrial() {
    this.beforeTrial ??= [...this.marks];
    this.save();
  }

  /** @param {{keep: boolean}} outcome */
  endTrial({ keep }) {
    if (!keep && this.beforeTrial) this.replace(this.beforeTrial);
    this.beforeTrial = null;
    this.save();
  }

  /** The record is that of the first finish. */
  countHint() {
    if (!this.solvedOn) this.hints++;
    this.save();
  }

  save() {
    const { key, marks, past, beforeTrial, solvedOn, seconds, hints } = this;
    if (key)
      Saves.write(key, {
        marks,
        past: past.slice(-KEPT_UNDO_STEPS),
        beforeTrial,
        solvedOn,
        seconds,
        hints,
      });
  }

  load() {
    const save = this.key ? Saves.read(this.key) : null;
    if (save?.marks.length === this.marks.length)
      Object.assign(this, save, { move: [], future: [] });
  }
}
