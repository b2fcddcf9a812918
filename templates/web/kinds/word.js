const isLetter = (mark) => ![PAINT, WHITE, BLANK].includes(mark);

/** Whether a path through all of an island's cells spells a word. */
function spells(grid, letters, island, word) {
  const wanted = Array.from(word);
  const follow = (path) =>
    letters[path.at(-1)] === wanted[path.length - 1]
    && (path.length === wanted.length
      || grid.neighbours(path.at(-1)).some((next) => !path.includes(next) && follow([...path, next])));
  return island.length === wanted.length && island.some((first) => follow([first]));
}

/** Pairs each group of cells with a word of its own. */
function placeWords({ grid, clues, words }, marks, groups) {
  const letters = marks.map((mark, cell) => clues[cell] ?? mark);
  const numbers = [...words.keys()];
  return pairUp(groups.map((group) => numbers.filter((n) => spells(grid, letters, group, words[n]))));
}

/**
 * The letter that a key writes, or undefined if the words have none like it. A plain key goes
 * round its accented letters, since dead keys compose nothing outside a text field.
 */
function letterFor(key, alphabet, present) {
  const typed = alphabet.includes(key) ? key : key.toUpperCase().normalize("NFC");
  const family = alphabet.filter((letter) => letter === typed || letter.normalize("NFD")[0] === typed);
  return family[(family.indexOf(present) + 1) % family.length];
}

defineKind("word", {
  settled: (mark) => mark === PAINT || isLetter(mark),

  equip(player) {
    const { root, puzzle, progress, view } = player;
    const buttons = [...root.querySelectorAll(".letters button")];
    const alphabet = buttons.map((button) => button.textContent);
    player.takes = (cell) => puzzle.clues[cell] === null;
    player.typing = (key) => {
      const letter = letterFor(key, alphabet, progress.marks[player.cursor]);
      return letter && (() => player.enter(letter));
    };
    for (const button of buttons) {
      // The grid keeps the focus, and with it the cursor.
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("click", () => {
        player.enter(player.markFor(player.cursor, button.textContent));
      });
    }
    for (const cell of view.cells) {
      cell.letter = drawn(cell, "text", { class: "letter", x: CELL / 2, y: CELL / 2 });
    }
  },

  fault(puzzle, marks) {
    const { grid, clues, words } = puzzle;
    const islands = islandsOf(grid, marks);
    const empty = grid.cells.filter((cell) => clues[cell] === null && !this.settled(marks[cell]));
    const fault = seaFault(grid, marks)
      ?? oneClueFault(puzzle, islands)
      ?? faultAt("no_letter", empty.length ? empty : null);
    return fault
      ?? faultAt("no_word", islands[placeWords(puzzle, marks, islands).leftOut])
      ?? faultAt("unused_word", islands.length < words.length ? [] : null);
  },

  decorate({ root, puzzle, view }, marks) {
    view.cells.forEach((cell, index) => {
      const written = puzzle.clues[index] === null && isLetter(marks[index]);
      cell.letter.textContent = written ? marks[index] : "";
    });
    const groups = puzzle.grid.groups((cell) => puzzle.clues[cell] !== null || isLetter(marks[cell]));
    const { holder } = placeWords(puzzle, marks, groups);
    root.querySelectorAll(".words li").forEach((item) => {
      item.classList.toggle("placed", holder.has(+item.dataset.word));
    });
  },
});
