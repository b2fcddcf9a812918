// Hints in stages, each of which gives away a little more: right so far, where, why, the move.

class Hints {
  /** @param {Player} player @param {Solution} solution */
  constructor(player, solution) {
    this.player = player;
    this.solution = solution;
    this.say = player.wording.hints;
  }

  /** The Hint button goes on from the stage that is showing. */
  next() {
    (this.player.message?.onward ?? (() => this.soFar()))();
  }

  soFar() {
    const { player, solution, say } = this;
    const { progress } = player;
    progress.countHint();
    // The steps name the grids in one order.
    const ordered = solution.inOrder(progress.marks);
    const notice = ordered === progress.marks ? [] : [say.exchanged];
    progress.replace(ordered);
    const wrong = solution.disagreements(progress.marks);
    if (wrong.length === 0) {
      const step = solution.nextStep(progress.marks) ?? solution.bareStep(progress.marks, say.bare);
      this.offer({ text: [...notice, say.right].join(" ") }, say.ask_where, () => this.where(step));
    } else {
      const text = [...notice, filled(say.wrong, { count: wrong.length })].join(" ");
      this.offer({ text, tone: "wrong", choices: [this.wayBack()] }, say.ask_wrong, () =>
        this.showWrong(wrong),
      );
    }
  }

  /** @param {number[]} wrong */
  showWrong(wrong) {
    const { player, say } = this;
    const where = player.view.sayWhere(player.wording.see, wrong[0]);
    const text = `${filled(say.wrong, { count: wrong.length })} ${where}`;
    const clear = () => player.make(wrong.map((cell) => [cell, BLANK]));
    this.offer(
      { text, tone: "wrong", highlights: { wrong }, choices: [this.wayBack()] },
      say.clear_wrong,
      clear,
    );
  }

  /** @returns {Choice} */
  wayBack() {
    const { player, solution, say } = this;
    const { progress } = player;
    const goBack = () => {
      while (progress.past.length > 0 && !solution.isRight(progress.marks)) progress.undo();
      // Only so many moves are kept, and the mistake may be older.
      if (!solution.isRight(progress.marks)) {
        while (progress.future.length > 0) progress.redo();
        player.make(solution.disagreements(progress.marks).map((cell) => [cell, BLANK]));
      }
      player.tell({ text: say.gone_back });
    };
    return { label: say.go_back, act: goBack };
  }

  /** @param {Step} step */
  where(step) {
    const centre = this.centreOf(step);
    const text = this.player.view.sayWhere(this.say.look, centre);
    const highlights = { look: [centre, ...step.because] };
    this.offer({ text, step, highlights }, this.say.ask_why, () => this.why(step));
  }

  /** @param {Step} step */
  why(step) {
    const move = this.newMarks(step).map(([cell]) => cell);
    const message = { text: step.text, step, highlights: { move, look: step.because } };
    this.offer(message, step.naming ? this.say.understood : this.say.ask_move, () =>
      this.move(step),
    );
  }

  /** @param {Step} step */
  move(step) {
    const { player } = this;
    const marks = this.newMarks(step);
    this.solution.told.add(step);
    player.make(marks);
    if (player.state === "solved") return;
    const made = { text: step.text, highlights: { move: marks.map(([cell]) => cell) } };
    this.offer(made, this.say.ask_more, () => this.soFar());
  }

  /**
   * Whether a hint still bears on the grid.
   * @param {Message} message
   */
  lasts({ step }) {
    const { marks } = this.player.progress;
    return (
      step !== undefined && this.solution.disagreements(marks).length === 0 && !this.isMade(step)
    );
  }

  /** @param {Step} step */
  isMade(step) {
    return step.naming ? this.solution.told.has(step) : this.newMarks(step).length === 0;
  }

  /** @param {Step} step */
  newMarks(step) {
    const { player } = this;
    return step.marks.filter(
      ([cell, mark]) => player.takes(cell, mark) && !implies(player.progress.marks[cell], mark),
    );
  }

  /**
   * Of the cells that a step rests on, the nearest to what it decides.
   * @param {Step} step
   */
  centreOf({ because, marks }) {
    const { grid } = this.player.puzzle;
    const target = marks[0]?.[0] ?? because[0];
    const distance = (/** @type {number} */ cell) =>
      Math.hypot(grid.row(cell) - grid.row(target), grid.column(cell) - grid.column(target));
    // Naming the cell itself would give the move away.
    return (
      because.filter((cell) => cell !== target).sort((a, b) => distance(a) - distance(b))[0]
      ?? target
    );
  }

  /** @param {Message} message @param {string} label @param {() => void} onward */
  offer(message, label, onward) {
    this.player.tell({
      ...message,
      onward,
      choices: [...(message.choices ?? []), { label, act: onward }],
    });
  }
}
