// The keyboard. No letter is a command, as one kind takes them all.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function listenToKeys(player, board, firstCell) {
  const { view } = player;
  let resting = firstCell;

  function walk([down, right], dragging) {
    const from = player.cursor;
    const [place] = view.locate(from);
    const next = view.grid.step(place, down, right);
    if (next === null) return;
    player.moveTo(from - place + next);
    view.cells[player.cursor].scrollIntoView({ block: "nearest" });
    if (dragging) player.enter(player.lastMark);
  }

  function actionFor(event) {
    if (event.key in ARROWS) return () => walk(ARROWS[event.key], event.shiftKey);
    if (event.key === "Backspace" || event.key === "Delete") return () => player.enter(BLANK);
    const tool = event.key === "Enter" ? player.tool : player.keyTools[event.key];
    if (tool !== undefined) return () => player.enter(player.markFor(player.cursor, tool));
    return player.typing?.(event.key);
  }

  board.addEventListener("focus", () => player.moveTo(resting));
  board.addEventListener("blur", () => (resting = player.cursor));
  board.addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey)
      && !event.getModifierState("AltGraph");
    const action = shortcut ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function listenToShortcuts(player) {
  // On the document, to see the Tab that comes into a grid from outside.
  document.addEventListener("keydown", (event) => {
    if (!["Shift", "Control", "Meta"].includes(event.key)) player.root.classList.remove("by-pointer");
  });
  player.root.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    player.act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
