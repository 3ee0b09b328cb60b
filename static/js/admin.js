// A link that would leave unsaved typing behind asks first.
document.addEventListener("input", ({ target }) => target.form?.method === "post" && (document.body.dataset.typed = ""));
document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-if-unsaved]")?.dataset.ifUnsaved;
  if (question && "typed" in document.body.dataset && !confirm(question)) event.preventDefault();
});
