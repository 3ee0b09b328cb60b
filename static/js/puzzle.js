// Clicks and keys at a puzzle. The answer is not on the page: the server is asked.
(() => {
  const byId = (id) => document.getElementById(id);
  // The second half of a double tap must not land on what the first has brought up.
  const SECOND_TAP = 350;
  let shownAt = -SECOND_TAP;

  document.addEventListener("click", (event) => {
    const pressed = event.target.closest("#moves button, #onward");
    if (pressed && (pressed.ariaDisabled === "true" || (event.detail && event.timeStamp - shownAt < SECOND_TAP))) {
      event.preventDefault();
      return event.stopPropagation();
    }
    hand.toggle(pressed);
  }, true);

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input")) return;
    if (event.key === "Escape") return hand.toggle();
    const buttonFor = (key) => hand.buttonFor(key, document);
    const target = buttonFor(hand.keyOf(event, buttonFor));
    if (!target) return;
    event.preventDefault();
    target.click();
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "puzzle") return;
    shownAt = performance.now();
    const verdict = byId("verdict");
    (byId("headline") ?? byId("table")).focus({ preventScroll: true });
    playSound(verdict ? (verdict.matches(".right") ? "set-won" : "set-lost") : "draw");
  });

  const words = byId("table-words").dataset;
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, () => (byId("toast").textContent = words.unreachable));
  }
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    const isExplained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    byId("toast").textContent = isExplained ? xhr.responseText : words.refused;
  });
})();
