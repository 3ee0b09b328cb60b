// Scripts hold no sentences. A page gives them its own in data attributes, and this fills in their {names}.
function fillIn(words, values) {
  return words.replaceAll(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
