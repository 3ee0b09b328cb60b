// A stage in the admin: the lines of its scenes, and only the fields that its way of passing uses.
document.addEventListener("click", ({ target }) => {
  const line = target.closest(".scene-line");
  if (target.matches(".remove-line")) line.remove();
  if (target.matches(".raise-line") && line.previousElementSibling.matches(".scene-line")) {
    line.after(line.previousElementSibling);
  }
  if (!target.matches(".add-line")) return;
  const added = target.closest(".scene-editor").querySelector("template").content.firstElementChild.cloneNode(true);
  target.before(added);
  added.querySelector("select").focus();
});

addEventListener("DOMContentLoaded", () => {
  const form = document.getElementById("stage_form");
  const [money, conditions] = [".field-purse", ".field-conditions"].map((row) => form.querySelector(row));
  function showWhatIsUsed() {
    const isForPurse = form.elements.goal.value === "purse";
    // A row with a fault, or with conditions left in it, stays in sight so that it can be mended.
    money.classList.toggle("hidden", !isForPurse && !money.querySelector(".errorlist"));
    conditions.classList.toggle("hidden", isForPurse && !conditions.querySelector(".condition"));
  }
  form.addEventListener("change", showWhatIsUsed);
  showWhatIsUsed();
});

addEventListener("load", () => document.querySelector(".errorlist")?.scrollIntoView({ block: "center" }));
