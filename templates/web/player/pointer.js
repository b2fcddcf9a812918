// Mouse, pen and touch: a press starts a stroke, and dragging spreads its mark.

function listenToPointer(player, board) {
  const { view } = player;
  let stroke = null;

  board.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch or a scroll, so the first was no move either.
    if (!event.isPrimary) return cancel();
    const cell = view.cellUnder(board, event);
    if (cell === null || event.button === 1) return;
    event.preventDefault();
    board.setPointerCapture(event.pointerId);
    board.focus({ preventScroll: true });
    player.root.classList.add("by-pointer");
    const opposite = event.button === 2 || event.shiftKey || event.ctrlKey;
    const tool = opposite ? (player.tool === WHITE ? PAINT : WHITE) : player.tool;
    stroke = { cell, mark: player.markFor(cell, tool) };
    player.moveTo(cell);
    player.put([cell], stroke.mark);
  });

  board.addEventListener("pointermove", (event) => {
    const cell = stroke && event.isPrimary ? view.cellUnder(board, event) : null;
    if (cell === null || cell === stroke.cell) return;
    // A quick drag skips cells between two events.
    const [from] = view.locate(stroke.cell);
    const [to] = view.locate(cell);
    const way = view.grid.between(from, to).map((place) => place + cell - to);
    stroke.cell = cell;
    player.moveTo(cell);
    player.put(way, stroke.mark);
  });

  function cancel() {
    stroke = null;
    player.progress.abandon();
    player.refresh();
  }

  board.addEventListener("pointerup", () => {
    if (stroke) player.commit();
    stroke = null;
  });
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
