// The card picker. Its text field is the truth: the tray and the quantities are drawn from it.
(() => {
  const parts = (picker) => ({
    field: picker.querySelector("input"),
    offers: [...picker.querySelectorAll(".offer")],
    slots: Number(picker.dataset.slots),
  });
  const chosenIn = (field) => field.value.replaceAll(/\+\/?-/g, "±").toUpperCase().split(/[\s,;]+/).filter(Boolean);
  const left = (offer, chosen) =>
    Number(offer.dataset.copies ?? Infinity) - chosen.filter((token) => token === offer.dataset.token).length;

  function draw(picker) {
    const { field, offers, slots } = parts(picker);
    const chosen = chosenIn(field);
    const places = Array.from({ length: Math.max(slots, chosen.length) }, (_, index) => {
      const place = document.createElement("li");
      if (index >= chosen.length) return Object.assign(place, { ariaHidden: "true" });
      const face = offers.find((offer) => offer.dataset.token === chosen[index])?.querySelector(".card, .card-break");
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.ariaLabel = fillIn(picker.dataset.removeWords, { card: face?.ariaLabel ?? chosen[index] });
      button.dataset.remove = index;
      button.append(face?.cloneNode(true) ?? chosen[index]);
      place.append(button);
      return place;
    });
    picker.querySelector(".picker-tray").replaceChildren(...places);
    const { countWords, chosenWords } = picker.dataset;
    picker.querySelector(".picker-count").textContent = fillIn(slots ? countWords : chosenWords, { count: chosen.length, slots });
    for (const offer of offers) {
      offer.ariaDisabled = left(offer, chosen) <= 0;
      const quantity = offer.querySelector(".quantity span");
      if (quantity) quantity.textContent = Math.max(left(offer, chosen), 0);
    }
  }

  let refusalTimer;
  function refuse(picker, why) {
    for (const line of document.querySelectorAll(".picker-refusal span")) line.textContent = picker.contains(line) ? why : "";
    clearTimeout(refusalTimer);
    if (why) refusalTimer = setTimeout(refuse, 5000, picker, "");
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".picker button");
    if (!button) return;
    const picker = button.closest(".picker");
    const { field, offers, slots } = parts(picker);
    const chosen = chosenIn(field);
    const before = chosen.length;
    const wasFull = slots && before >= slots;
    const add = (token) => {
      const offer = offers.find((candidate) => candidate.dataset.token === token);
      if (offer && left(offer, chosen) > 0 && (!slots || chosen.length < slots)) chosen.push(token);
    };
    const { token, remove, fill, clear } = button.dataset;
    if (token) add(token);
    if (remove) chosen.splice(Number(remove), 1);
    if (fill) fill.split(" ").forEach(add);
    if (clear) chosen.length = 0;
    field.value = chosen.join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const isOut = token && before === chosen.length;
    const lock = button.querySelector(".lock")?.textContent;
    if (isOut && lock) refuse(picker, fillIn(picker.dataset.lockedWords, { lock }));
    else if (wasFull && (token || fill)) refuse(picker, picker.dataset.fullWords);
    else refuse(picker, isOut ? picker.dataset.noneLeftWords : "");
    if (remove) {
      const rest = picker.querySelectorAll("[data-remove]");
      (rest[Math.min(Number(remove), rest.length - 1)] ?? offers[0]).focus();
    }
  });

  document.addEventListener("input", ({ target }) => target.closest(".picker") && draw(target.closest(".picker")));
  for (const moment of ["DOMContentLoaded", "pageshow"]) {
    addEventListener(moment, () => document.querySelectorAll(".picker").forEach(draw));
  }
})();
