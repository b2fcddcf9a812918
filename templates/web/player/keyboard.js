// The keyboard. No letter is a command, as one kind takes them all.

/** @type {Record<string, Side>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Player} player */
function listenToKeys(player) {
  const { root, view } = player;

  /** @param {number} from @param {Side} side @param {boolean} dragging */
  function walk(from, side, dragging) {
    const [place] = view.locate(from);
    const next = from - place + (view.grid.step(place, side) ?? place);
    player.heading = side;
    player.moveTo(next);
    player.zoom.reveal([next]);
    if (!dragging) return;
    player.spread([next]);
    player.commit();
  }

  /** @param {KeyboardEvent} event @param {number} cursor */
  function actionFor({ key, shiftKey }, cursor) {
    if (key in ARROWS) return () => walk(cursor, ARROWS[key], shiftKey);
    if (key === "Escape") return () => player.tell(null);
    if (key === "Backspace" || key === "Delete") return () => player.enter(BLANK);
    const tool = key === "Enter" ? player.tool : player.keyTools[key];
    if (tool !== undefined) return () => player.enter(player.markFor(cursor, tool));
    return player.typing(key);
  }

  /** @param {KeyboardEvent} event */
  function shortcutFor({ key, shiftKey, altKey }) {
    const action = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    return action && !altKey ? () => player.act(action) : undefined;
  }

  // Typing goes on from the buttons under the grid too, but for the keys that press them.
  root.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isTyping =
      target.matches(".playable")
      || (target.matches(".controls button, .more button") && ![" ", "Enter"].includes(event.key));
    const { cursor } = player;
    const action = isShortcut
      ? shortcutFor(event)
      : isTyping && cursor !== null && actionFor(event, cursor);
    if (!action) return;
    event.preventDefault();
    if (!isShortcut) player.focus();
    action();
  });

  view.boards.forEach((board, index) => {
    let resting = index * view.grid.size;
    board.addEventListener("focus", () => player.moveTo(resting));
    board.addEventListener("blur", () => (resting = player.cursor ?? resting));
  });

  // On the document, to see the Tab that comes into a grid from outside.
  document.addEventListener("keydown", (event) => {
    if (!["Shift", "Control", "Meta"].includes(event.key)) root.classList.remove("by-pointer");
  });
}
