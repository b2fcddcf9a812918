// The panel that a solved puzzle shows: the time, the streak and a line to share.

/** @param {Player} player */
function showFinish(player) {
  const { seconds, hints } = player.progress;
  const panel = partOf(player.root, ".finish");
  const figures = {
    time: seconds > 0 && Settings.isOn("timer") ? clockFace(seconds) : "",
    hints: player.hints ? `${hints}` : "",
    streak: `${Saves.streak() || ""}`,
  };
  for (const [name, figure] of Object.entries(figures)) {
    const entry = partOf(panel, `[data-figure="${name}"]`);
    entry.hidden = !figure;
    setText(partOf(entry, "dd"), figure);
  }
  setText(partOf(panel, ".share-line"), shareLine(player, figures.time));
}

/**
 * It names the puzzle, and says nothing of its grid.
 * @param {Player} player @param {string} time
 */
function shareLine({ root, wording: { share }, progress: { hints } }, time) {
  const line = time ? (hints ? share.with_hints : share.timed) : share.untimed;
  const page = document.querySelector('link[rel="canonical"]')?.getAttribute("href");
  const headline = document.querySelector('meta[property="og:title"]')?.getAttribute("content");
  const result = filled(line, { puzzle: root.dataset.caption, time, count: hints });
  return [headline, result, page && `${page}#${root.id}`].filter(Boolean).join("\n");
}

/**
 * By the device's own means, or else the clipboard.
 * @param {Player} player
 */
async function shareFinish({ root, wording }) {
  const line = partOf(root, ".share-line");
  const text = line.textContent ?? "";
  const report = (/** @type {string} */ outcome) => setText(partOf(root, ".shared"), outcome);
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    report(wording.share.copied);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    getSelection()?.selectAllChildren(line);
    report(wording.share.selected);
  }
}
