// Writing letters, by the keyboard or the pad, with a cursor that follows the word.

/**
 * The letters of the words that a key stands for. A plain key has its accented letters too, since
 * dead keys compose nothing outside a text field.
 * @param {string} key @param {string[]} alphabet
 */
function lettersFor(key, alphabet) {
  const typed = alphabet.includes(key) ? key : key.toUpperCase().normalize("NFC");
  return alphabet.filter((letter) => letter === typed || letter.normalize("NFD")[0] === typed);
}

/** @param {Player} player */
function listenToLetters(player) {
  const {
    root,
    puzzle: { grid, clues },
    progress,
  } = player;
  const buttons = partsOf(root, ".letters button:not(.erase)");
  const alphabet = buttons.map((button) => button.textContent ?? "");
  /** @type {number[]} The cells of the word in hand, up to the cursor. */
  let trail = [];
  /**
   * @type {string | null} The key that the cursor waits on, in case it comes again for an accent.
   */
  let waiting = null;

  /**
   * Goes to a cell that the word can take next: one known to be white, or else straight on.
   * @param {number} from
   */
  function advance(from) {
    const isFree = (/** @type {number} */ cell) =>
      !trail.includes(cell) && [BLANK, WHITE].includes(progress.marks[cell]);
    const ways = [player.heading, ...SIDES].flatMap((side) => {
      const cell = grid.step(from, side);
      return cell !== null && isFree(cell) ? [{ cell, side }] : [];
    });
    const way =
      ways.find(({ cell }) => clues[cell] !== null || progress.marks[cell] === WHITE) ?? ways[0];
    if (!way) return from;
    player.heading = way.side;
    trail.push(way.cell);
    player.moveTo(way.cell);
    player.zoom.reveal([way.cell]);
    return way.cell;
  }

  /**
   * Writes one of the letters that a key stands for.
   * @param {string[]} family
   */
  function write(family) {
    let cell = player.cursor;
    if (player.isLocked) return;
    if (cell === null) {
      player.choose(SELECT);
      return player.tell({ text: player.wording.pick_cell });
    }
    if (trail.at(-1) !== cell) [trail, waiting] = [[cell], null];
    if (waiting !== null && waiting !== family[0]) cell = advance(cell);
    waiting = null;
    // A given letter may be typed with the rest of its word, or left out.
    if (family.includes(clues[cell])) return advance(cell);
    if (clues[cell] !== null) cell = advance(cell);
    player.enter(family[(family.indexOf(progress.marks[cell]) + 1) % family.length]);
    if (family.length > 1) waiting = family[0];
    else advance(cell);
  }

  player.typing = (key) => {
    const family = lettersFor(key, alphabet);
    return family.length > 0 ? () => write(family) : undefined;
  };
  buttons.forEach((button, index) =>
    button.addEventListener("click", () => write([alphabet[index]])),
  );
  partOf(root, ".erase").addEventListener("click", () => {
    // Just after a letter the cursor has moved on, and it is that letter which is meant.
    if (
      trail.length > 1
      && trail.at(-1) === player.cursor
      && !isLetter(progress.marks[trail[trail.length - 1]])
    ) {
      trail.pop();
      player.moveTo(trail[trail.length - 1]);
    }
    player.enter(BLANK);
  });
}
