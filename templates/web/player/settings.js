// The reader's choice of aids, which holds for every puzzle of a site.

const SETTINGS_NAME = "nuripress:settings";

const Settings = {
  /** @type {Record<string, boolean>} */
  defaults: {
    cycle: matchMedia("(pointer: coarse)").matches,
    counts: true,
    dim: true,
    errors: false,
    timer: true,
  },

  /** @type {Record<string, boolean>} */
  chosen: { ...readStored(SETTINGS_NAME) },

  /** @param {string} name @returns {boolean} */
  isOn: (name) => Settings.chosen[name] ?? Settings.defaults[name],

  /**
   * Wires up a puzzle's tick boxes.
   * @param {HTMLElement} root @param {() => void} changed
   */
  listen(root, changed) {
    const boxes = /** @type {HTMLInputElement[]} */ (partsOf(root, "[data-setting]"));
    const show = () => boxes.forEach((box) => (box.checked = Settings.isOn(box.name)));
    show();
    for (const box of boxes) {
      box.addEventListener("change", () => {
        Settings.chosen = {
          ...Settings.chosen,
          ...readStored(SETTINGS_NAME),
          [box.name]: box.checked,
        };
        store(SETTINGS_NAME, Settings.chosen);
        dispatchEvent(new Event(SETTINGS_NAME));
      });
    }
    addEventListener(SETTINGS_NAME, () => {
      show();
      changed();
    });
  },
};
