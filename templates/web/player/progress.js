// A solver's marks and their history, kept in the browser between visits.

const KEPT_UNDO_STEPS = 100;

class Progress {
  constructor(key, size) {
    this.key = key;
    this.marks = Array(size).fill(BLANK);
    // A move is a list of [cell, mark before, mark after]: all that one stroke changed.
    this.move = [];
    this.past = [];
    this.future = [];
    this.load();
  }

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

  undo() {
    this.commit();
    if (this.past.length === 0) return;
    this.move = this.past.pop();
    this.future.push([...this.move]);
    this.abandon();
    this.save();
  }

  redo() {
    this.commit();
    if (this.future.length === 0) return;
    const move = this.future.pop();
    for (const [cell, , after] of move) this.marks[cell] = after;
    this.past.push(move);
    this.save();
  }

  save() {
    if (this.key) Saves.write(this.key, { marks: this.marks, past: this.past.slice(-KEPT_UNDO_STEPS) });
  }

  load() {
    const save = this.key && Saves.read(this.key);
    if (save?.marks.length === this.marks.length) [this.marks, this.past] = [save.marks, save.past];
  }
}
