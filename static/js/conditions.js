// A medal's conditions in the admin: each row offers the values that its kind takes.
(() => {
  function offerValues(row) {
    const [kind, value] = row.querySelectorAll("select");
    const { first, last, cards } = kind.selectedOptions[0].dataset;
    const faces = row.closest(".conditions").querySelector(".faces").content;
    const numbers = first ? Array.from({ length: last - first + 1 }, (_, step) => String(Number(first) + step)) : [""];
    const values = cards ? [...faces.children].map((face) => face.dataset.token) : numbers;
    const wanted = value.value;
    value.replaceChildren(...values.map((item) => new Option(item, item, false, item === wanted)));
    value.style.display = values[0] ? "" : "none";
    const face = [...faces.children].find((item) => cards && item.dataset.token === value.value);
    row.querySelector(".face").replaceChildren(face?.cloneNode(true) ?? "");
  }

  document.addEventListener("change", ({ target }) => target.closest(".condition") && offerValues(target.closest(".condition")));
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".remove-condition")) target.closest(".condition").remove();
    if (!target.matches(".add-condition")) return;
    const widget = target.closest(".conditions");
    const row = widget.querySelector(".blank").content.firstElementChild.cloneNode(true);
    // The admin renumbers the fields of a new medal, but not those inside a template.
    const name = widget.querySelector("input").name;
    row.querySelectorAll("select").forEach((select, index) => (select.name = `${name}-${index ? "value" : "kind"}`));
    target.before(row);
    offerValues(row);
    row.querySelector("select").focus();
  });
  addEventListener("DOMContentLoaded", () => document.querySelectorAll(".condition").forEach(offerValues));
})();
