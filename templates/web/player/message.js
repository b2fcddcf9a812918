// The panel under the buttons, which says one thing at a time.

/**
 * @typedef {{label: string, act: () => void}} Choice
 * @typedef {object} Message
 * @property {string} text
 * @property {"wrong"} [tone]
 * @property {Highlights} [highlights]
 * @property {Choice[]} [choices]
 * @property {Step} [step] The step that it hints at.
 * @property {() => void} [onward] The next stage of that hint.
 */

/** @param {HTMLElement} panel @param {Message | null} message */
function showMessage(panel, message) {
  const status = partOf(panel, ".status");
  if (status.textContent !== message?.text) panel.scrollTop = 0;
  setText(status, message?.text ?? "");
  panel.dataset.tone = message ? (message.tone ?? "plain") : "";
  // Buttons are used again, so that the focus stays on one from stage to stage.
  const row = partOf(panel, ".choices");
  const choices = message?.choices ?? [];
  while (row.children.length > choices.length) row.firstElementChild?.remove();
  while (row.children.length < choices.length)
    row.prepend(Object.assign(document.createElement("button"), { type: "button" }));
  partsOf(row, "button").forEach((button, index) => {
    setText(button, choices[index].label);
    button.onclick = choices[index].act;
  });
}
