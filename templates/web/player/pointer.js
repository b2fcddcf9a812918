// Mouse, pen and touch. A mouse starts a stroke as it presses. A finger scrolls, unless it taps, or
// rests before it drags.

const REST_MILLISECONDS = 450;
const REST_PIXELS = 8;

/** @param {Player} player @param {SVGSVGElement} board */
function listenToPointer(player, board) {
  const { view } = player;
  /** @type {number | null} The cell that the stroke in hand has reached. */
  let reached = null;
  /** @type {{cell: number, x: number, y: number} | null} Where a finger came down. */
  let landing = null;
  let resting = 0;

  /** @param {number} cell @param {string} tool */
  function begin(cell, tool) {
    [reached, landing] = [cell, null];
    player.root.classList.add("by-pointer");
    player.focus(cell);
    player.begin(player.markFor(cell, tool, Settings.isOn("cycle")));
  }

  function end() {
    clearTimeout(resting);
    if (reached !== null) player.commit();
    reached = null;
  }

  function cancel() {
    clearTimeout(resting);
    if (reached !== null) player.abandon();
    reached = landing = null;
  }

  board.addEventListener("pointerdown", (event) => {
    cancel();
    // A second finger means a pinch, so the first was no move either.
    const cell = event.isPrimary && event.button !== 1 ? view.cellUnder(board, event) : null;
    if (cell === null) return;
    event.preventDefault();
    if (event.pointerType === "mouse") {
      const opposite = event.button === 2 || event.shiftKey || event.ctrlKey;
      board.setPointerCapture(event.pointerId);
      begin(cell, opposite ? (player.tool === WHITE ? PAINT : WHITE) : player.tool);
    } else {
      landing = { cell, x: event.clientX, y: event.clientY };
      resting = setTimeout(() => begin(cell, player.tool), REST_MILLISECONDS);
    }
  });

  board.addEventListener("pointermove", (event) => {
    if (landing && Math.hypot(event.clientX - landing.x, event.clientY - landing.y) > REST_PIXELS)
      clearTimeout(resting);
    const cell = reached !== null && event.isPrimary ? view.cellUnder(board, event) : null;
    if (reached === null || cell === null || cell === reached) return;
    // A quick drag skips cells between two events.
    const way = view.grid.between(reached, cell);
    reached = cell;
    player.moveTo(cell);
    player.spread(way);
  });

  // The browser knows a tap from a swipe, and from a touch that only stops the page from gliding.
  board.addEventListener("click", ({ target }) => {
    // Only a screen reader clicks on the cell itself.
    const cell = landing?.cell ?? view.cells.findIndex((each) => each === target);
    if (cell < 0) return;
    begin(cell, player.tool);
    end();
  });

  board.addEventListener("touchmove", (event) => reached !== null && event.preventDefault(), {
    passive: false,
  });
  board.addEventListener("pointerup", end);
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
