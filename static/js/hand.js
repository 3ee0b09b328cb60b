// What a table and a puzzle share: a card that unfolds into its values, and the keys that press buttons.
const hand = {
  opened: () => document.querySelector('#table [aria-expanded="true"]'),

  // Folds whichever card is open, and unfolds `pressed` if that is another.
  toggle(pressed) {
    const [opener, unfolds] = [hand.opened(), pressed?.ariaExpanded === "false"];
    if (opener?.parentElement.contains(document.activeElement)) opener.focus();
    opener?.setAttribute("aria-expanded", "false");
    if (!unfolds) return;
    pressed.setAttribute("aria-expanded", "true");
    pressed.nextElementSibling.querySelector("button")?.focus();
  },

  buttonFor(key, scope) {
    const selector = `[aria-keyshortcuts~="${CSS.escape(key)}"]`;
    return hand.opened()?.nextElementSibling.querySelector(selector) ??
      [...scope.querySelectorAll(selector)].find((button) => !button.closest(".chooser"));
  },

  // On a layout without Latin letters, or with digits only under Shift, a key counts by its place.
  keyOf(event, hasUse) {
    const typed = event.key.toLowerCase();
    const place = event.code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
    const isKnown = /^[a-z0-9]$/.test(typed) || hasUse(typed);
    const isOtherLetter = /^[\p{L}\p{M}]$/u.test(typed);
    const isUnderDigit = event.code.startsWith("Digit") && !event.shiftKey;
    const isSignOnQ = event.code === "KeyQ" && ";/".includes(typed); // as in Greek and Hebrew
    return place && !isKnown && (isOtherLetter || isUnderDigit || isSignOnQ) ? place : typed;
  },
};
