const isLetter = (/** @type {string} */ mark) => ![PAINT, WHITE, BLANK].includes(mark);

/**
 * The letter that is given or written in each cell, or a blank.
 * @param {Puzzle} puzzle @param {string[]} marks @returns {string[]}
 */
function lettersIn({ clues }, marks) {
  return marks.map((mark, cell) => clues[cell] ?? (isLetter(mark) ? mark : BLANK));
}

/**
 * Whether a path through all of an island's cells spells a word, once its blanks are filled.
 * @param {Grid} grid @param {string[]} letters @param {number[]} island @param {string} word
 */
function spells(grid, letters, island, word) {
  const wanted = Array.from(word);
  /** @type {(cell: number, path: number[]) => boolean} */
  const follow = (cell, path) =>
    island.includes(cell)
    && !path.includes(cell)
    && [BLANK, wanted[path.length]].includes(letters[cell])
    && (path.length + 1 === wanted.length
      || grid.neighbours[cell].some((next) => follow(next, [...path, cell])));
  return island.length === wanted.length && island.some((first) => follow(first, []));
}

/**
 * Whether an island has room to grow into a word, and holds no letter that the word lacks.
 * @param {string[]} letters @param {number[]} island @param {number} room @param {string} word
 */
function mayGrowInto(letters, island, room, word) {
  const spare = Array.from(word);
  const isSpare = (/** @type {string} */ letter) =>
    spare.includes(letter) && spare.splice(spare.indexOf(letter), 1);
  return (
    island.length <= spare.length
    && spare.length <= room
    && island
      .map((cell) => letters[cell])
      .filter(Boolean)
      .every(isSpare)
  );
}

/**
 * The groups of letters that spell a word, by that word's number.
 * @param {Puzzle} puzzle @param {string[]} marks
 */
function placedWords(puzzle, marks) {
  const { grid, words } = puzzle;
  const letters = lettersIn(puzzle, marks);
  const groups = grid.groups((cell) => letters[cell] !== BLANK);
  const { holder } = pairUp(
    groups.map((group) => [...words.keys()].filter((n) => spells(grid, letters, group, words[n]))),
  );
  return new Map([...holder].map(([number, index]) => [number, groups[index]]));
}

defineKind("word", {
  takes: (puzzle, place) => puzzle.clues[place] === null,

  settled: (mark) => mark === PAINT || isLetter(mark),

  equip(player) {
    listenToLetters(player);
    for (const cell of player.view.cells)
      drawn(cell, "text", { class: "letter", x: CELL / 2, y: CELL / 2 });
  },

  fault(puzzle, marks) {
    const { grid, words } = puzzle;
    const position = new Position(puzzle, marks);
    const letters = lettersIn(puzzle, marks);
    const islands = position.cluedIslands().map(([island]) => island);
    const choices = islands.map((island) => {
      const room = position.roomFor(island).length;
      const fits = (/** @type {string} */ word) =>
        mayGrowInto(letters, island, room, word)
        && (!position.isClosed(island) || spells(grid, letters, island, word));
      return [...words.keys()].filter((number) => fits(words[number]));
    });
    const lacksLetters =
      !grid.cells.some(position.isOpen)
      && grid.cells.some((cell) => position.isWhite(cell) && !letters[cell]);
    return (
      seaFault(position)
      ?? oneClueFault(position)
      ?? faultAt(
        "no_word",
        islands[choices.findIndex((fitting) => fitting.length === 0)]
          ?? islands[pairUp(choices).leftOut],
      )
      ?? faultAt("unused_word", islands.length < words.length ? [] : null)
      ?? faultAt("no_letter", lacksLetters ? [] : null)
    );
  },

  finished: (puzzle, marks) => [...placedWords(puzzle, marks).values()].flat(),

  decorate({ root, puzzle, view }, marks) {
    view.cells.forEach((cell, index) => {
      setText(
        partOf(cell, ".letter"),
        puzzle.clues[index] === null && isLetter(marks[index]) ? marks[index] : "",
      );
    });
    const placed = placedWords(puzzle, marks);
    for (const item of partsOf(root, ".words li"))
      item.classList.toggle("placed", placed.has(Number(item.dataset.word)));
  },
});
