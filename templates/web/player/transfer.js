// Carries all of a reader's progress to another device, as a file.

const TRANSFER_FORMAT = 1;
const LARGEST_TRANSFER_BYTES = 20e6;

/** @param {HTMLElement} panel @param {any} say */
function listenToTransfer(panel, say) {
  const picker = /** @type {HTMLInputElement} */ (partOf(panel, "input"));
  partOf(panel, '[data-transfer="save"]').addEventListener("click", saveToFile);
  partOf(panel, '[data-transfer="load"]').addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) setText(partOf(panel, ".outcome"), await loadFromFile(file, say));
    picker.value = "";
  });
}

function saveToFile() {
  const text = JSON.stringify({
    nuripress_progress: TRANSFER_FORMAT,
    saves: Object.fromEntries(Saves.all()),
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `puzzle-progress-${dateBefore(0)}.json`;
  link.click();
}

/**
 * Returns what to tell the reader.
 * @param {File} file @param {any} say
 */
async function loadFromFile(file, say) {
  const content =
    file.size > LARGEST_TRANSFER_BYTES ? null : await new Response(file).json().catch(() => null);
  if (content?.nuripress_progress > TRANSFER_FORMAT) return say.newer;
  if (content?.nuripress_progress !== TRANSFER_FORMAT) return say.foreign;
  let count = 0;
  for (const [key, kept] of Object.entries(content.saves ?? {})) {
    const [theirs, ours] = [Saves.checked(kept), Saves.read(key)];
    if (!theirs) return say.foreign;
    if (ours && !isFurther(theirs, ours)) continue;
    if (!Saves.write(key, ours ? withWayBack(theirs, ours) : theirs)) return say.no_room;
    Saves.announce(key);
    count++;
  }
  return count ? filled(say.loaded, { count }) : say.nothing_new;
}

/** @param {Save} save @param {Save} other */
function isFurther(save, other) {
  if (save.marks.length !== other.marks.length || other.solvedOn) return false;
  const lead = save.marks.filter(Boolean).length - other.marks.filter(Boolean).length;
  return save.solvedOn !== null || (lead || save.seconds - other.seconds) > 0;
}

/**
 * A loaded save, from which Undo leads to the marks that it replaces.
 * @param {Save} loaded @param {Save} replaced
 */
function withWayBack(loaded, replaced) {
  if (!replaced.marks.some(Boolean)) return loaded;
  /** @type {Move} */
  const move = replaced.marks.map((mark, cell) => [cell, mark, loaded.marks[cell]]);
  return {
    ...loaded,
    past: [...replaced.past, move.filter(([, before, after]) => before !== after)],
  };
}
