// Keeps the admin's picture of the starting position in step with the form.
addEventListener("DOMContentLoaded", () => {
  const frame = document.getElementById("quest-preview");
  if (!frame) return;
  const form = frame.closest("form");
  const fields = frame.dataset.fields.split(" ");
  let shown, timer;

  function refresh() {
    const query = String(new URLSearchParams([...new FormData(form)].filter(([name]) => fields.includes(name))));
    // Replacing the address keeps the Back button for the editor itself.
    if (query !== shown) frame.contentWindow.location.replace(`${frame.dataset.address}?${query}`);
    shown = query;
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 150);
  });
  refresh();
});

// The form is long, so a fault may lie several screens down.
addEventListener("load", () => document.querySelector(".errorlist")?.scrollIntoView({ block: "center" }));
