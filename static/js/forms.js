// While a form is on its way, pressing it again sends nothing. The server guards against repeats too.
(() => {
  // After this long the answer may be lost, or it was a download, which leaves the page as it is.
  const PATIENCE = 12000;
  let pending, timer;

  function release() {
    pending?.button?.removeAttribute("aria-busy");
    pending = null;
    delete document.body.dataset.sending;
    clearTimeout(timer);
  }

  // On the window, so that htmx and the socket have already taken the forms that are theirs.
  addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    const method = button?.getAttribute("formmethod") ?? form.getAttribute("method");
    if (event.defaultPrevented || method?.toLowerCase() !== "post") return;
    const fields = JSON.stringify([...new FormData(form)]);
    if (pending?.form === form && pending.fields === fields) return event.preventDefault();
    release();
    pending = { form, fields, button };
    document.body.dataset.sending = "";
    button?.setAttribute("aria-busy", "true");
    timer = setTimeout(release, PATIENCE);
  });
  addEventListener("pageshow", release);
})();

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset.copies);
  if (!source) return;
  source.select();
  // A site on a local network is not a secure context, and has no clipboard API.
  await (navigator.clipboard?.writeText(source.value) ?? document.execCommand("copy"));
  target.textContent = target.dataset.copied;
});
