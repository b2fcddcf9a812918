// A lesson: a position, and one step to make from it.

class Lesson {
  /**
   * `known` says what earlier steps found that no mark can show.
   * @param {Player} player @param {Hints} hints @param {{step: Step, known: string[]}} lesson
   */
  constructor(player, hints, { step, known }) {
    this.hints = hints;
    this.player = player;
    this.step = step;
    this.say = player.wording.lesson;
    const count = hints.newMarks(step).length;
    this.task = [
      ...known,
      step.naming ? this.say.name_word : filled(this.say.task, { count }),
    ].join(" ");
  }

  isDone() {
    return (
      this.hints.isMade(this.step)
      && this.hints.solution.disagreements(this.player.progress.marks).length === 0
    );
  }

  /**
   * What to say when nothing else is being said.
   * @returns {Message}
   */
  message() {
    const { hints, player, step, say } = this;
    if (this.isDone()) return { text: `${say.done} ${step.text}` };
    const wrong = hints.solution.disagreements(player.progress.marks);
    if (wrong.length > 0) {
      const clear = () => player.make(wrong.map((cell) => [cell, player.progress.start[cell]]));
      const choices = [{ label: hints.say.clear_wrong, act: clear }];
      return {
        text: filled(hints.say.wrong, { count: wrong.length }),
        tone: "wrong",
        highlights: { wrong },
        choices,
      };
    }
    const why = { label: hints.say.ask_why, act: () => hints.why(step) };
    const highlights = { look: step.because };
    if (!step.naming) return { text: this.task, highlights, choices: [why] };
    const words = [...new Set(player.puzzle.words)].map((word) => ({
      label: word,
      act: () => this.name(word),
    }));
    return { text: this.task, highlights, choices: [...words, why] };
  }

  /** @param {string} word */
  name(word) {
    if (this.step.naming?.words.includes(word)) this.hints.move(this.step);
    else
      this.player.tell({
        ...this.message(),
        text: filled(this.say.other_word, { word }),
        tone: "wrong",
      });
  }
}
