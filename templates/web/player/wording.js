// Fills in the lines under `web.player` in the wording.

/**
 * A line with its {names} filled in, in the plural form that `count` takes.
 * @param {string | Record<string, string>} line @param {Record<string, any>} values
 */
function filled(line, values) {
  const form = () =>
    new Intl.PluralRules(document.documentElement.lang || "en").select(values.count);
  const text = typeof line === "string" ? line : (line[form()] ?? line.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
