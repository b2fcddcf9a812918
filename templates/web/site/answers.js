// A link to a day's `#answers` opens it with its answers showing.

addEventListener("load", () => {
  if (location.hash !== "#answers") return;
  for (const button of partsOf(document, '[data-action="answer"]')) button.click();
});
