// Talking to the server.

/** @param {string} address @param {RequestInit} [options] */
export async function ask(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {string} action @param {object} given */
export async function act(action, given) {
  const headers = { "Content-Type": "application/json" };
  await ask(`actions/${action}`, { method: "POST", headers, body: JSON.stringify(given) });
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z](?=[a-z]* [^\d]{6})/, (first) => first.toUpperCase());
}
