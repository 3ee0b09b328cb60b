// The side-deck panel's estimate, and decks that are kept by name.
(() => {
  const panel = document.querySelector(".deck-panel");
  const form = panel.closest("form");
  const [strength, list, name] = [".strength", ".kept-decks", ".keep input"].map((part) => panel.querySelector(part));
  const deck = form.elements.deck;
  const say = (words) => ((list.querySelector("p") ?? list).textContent = words);
  let asked, timer;

  async function fetched(address, options) {
    const response = await fetch(address, options).catch(() => null);
    return response?.ok ? response.text() : null;
  }

  async function estimate() {
    const address = (asked = new URL(panel.dataset.strength, location));
    for (const [field, value] of new FormData(form)) if (field !== "csrfmiddlewaretoken") address.searchParams.set(field, value);
    const html = await fetched(address);
    if (address === asked) strength.innerHTML = html ?? "";
  }

  async function send(fields) {
    const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
    const html = await fetched(panel.dataset.kept, { method: "POST", body });
    if (html === null) say(panel.dataset.unreachable);
    else list.innerHTML = html;
  }

  function load(cards) {
    const left = new Map([...panel.querySelectorAll(".offer")].map(({ dataset }) => [dataset.token, Number(dataset.copies)]));
    const usable = cards.filter((card) => left.get(card) > 0 && left.set(card, left.get(card) - 1));
    deck.value = usable.join(" ");
    deck.dispatchEvent(new Event("input", { bubbles: true }));
    say(usable.length < cards.length ? panel.dataset.lacking : "");
  }

  const keep = () => send({ name: name.value, deck: deck.value });
  panel.addEventListener("click", ({ target }) => {
    const { cards, forget } = target.dataset;
    if (cards) {
      name.value = target.textContent;
      load(cards.split(" "));
    } else if (forget) send({ name: forget, forget: "yes" }).then(() => name.focus());
    else if ("keep" in target.dataset) keep();
  });
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    keep();
  });
  form.addEventListener("input", ({ target }) => {
    if (target === name) return;
    clearTimeout(timer);
    timer = setTimeout(estimate, 120);
  });
  addEventListener("pageshow", estimate);
  fetched(panel.dataset.kept).then((html) => (list.innerHTML = html ?? ""));
})();
