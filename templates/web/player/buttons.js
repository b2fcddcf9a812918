// The buttons of one puzzle: what each does, and when it is of use.

/** @param {Player} player @returns {Record<string, () => void>} */
function actionsOf(player) {
  const { progress, zoom } = player;
  const move = (/** @type {() => void} */ change) => () => {
    player.message = null;
    change();
    player.commit();
  };
  return {
    undo: move(() => progress.undo()),
    redo: move(() => progress.redo()),
    clear: move(() => {
      player.hints?.solution.told.clear();
      progress.endTrial({ keep: true });
      progress.replace(progress.start);
    }),
    trial: move(() => progress.beginTrial()),
    keep: move(() => progress.endTrial({ keep: true })),
    discard: move(() => progress.endTrial({ keep: false })),
    check: () => player.check(),
    dismiss: () => player.tell(null),
    hint: () => player.hints?.next(),
    answer: () => player.toggleAnswer(),
    pause: () => player.togglePause(),
    resume: () => player.togglePause(),
    share: () => shareFinish(player),
    "zoom-in": () => zoom.step(1),
    "zoom-out": () => zoom.step(-1),
  };
}

/**
 * Those that it leaves out are always of use.
 * @param {Player} player @returns {Record<string, boolean>}
 */
function usefulActions({
  progress: { past, future, marks, start, beforeTrial },
  isLocked,
  state,
  timer,
}) {
  const isOpen = !isLocked && state !== "solved";
  return {
    undo: !isLocked && past.length > 0,
    redo: !isLocked && future.length > 0,
    clear: !isLocked && (state === "solved" || marks.some((mark, cell) => mark !== start[cell])),
    trial: isOpen && !beforeTrial,
    keep: isOpen,
    discard: isOpen,
    check: isOpen,
    hint: isOpen,
    answer: !timer?.isPaused,
  };
}

/** @param {Player} player */
function listenToButtons(player) {
  const play = partOf(player.root, ".play");
  const buttonOf = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("button");
  // The grid keeps the focus, and with it the cursor.
  play.addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
  play.addEventListener("click", (event) => {
    const { tool, action } = buttonOf(event)?.dataset ?? {};
    if (tool) player.choose(tool);
    if (action) player.act(action);
    // A button that has gone would take a keyboard's place in the page with it.
    if (event.detail === 0 && buttonOf(event)?.getClientRects().length === 0) player.focus();
  });
}

/** @param {Player} player */
function showButtons(player) {
  const useful = usefulActions(player);
  for (const button of partsOf(player.root, "[data-action]")) {
    const { action = "" } = button.dataset;
    // Not `disabled`, which would drop the focus of a button just used.
    if (action in useful) button.ariaDisabled = `${!useful[action]}`;
    if (action === "answer")
      setText(button, player.wording[player.showingAnswer ? "hide_answer" : "show_answer"]);
  }
  partOf(player.root, '[data-action="dismiss"]').hidden = !player.message || player.isLocked;
  for (const button of partsOf(player.root, "[data-tool]"))
    button.ariaPressed = `${button.dataset.tool === player.tool}`;
  player.root.classList.toggle("on-trial", player.progress.beforeTrial !== null);
}
