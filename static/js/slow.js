// Tells the server what this table has shown on a screen, so that it is neither played back nor mailed.
(() => {
  const version = document.getElementById("version");
  const address = document.getElementById("next-match").dataset.seen;
  // A page that has only been left open proves nothing.
  const ATTENTION = 120000;
  let told = version.value, usedAt = Date.now();

  function tell() {
    if (document.hidden || version.value === told || Date.now() - usedAt > ATTENTION) return;
    const body = new FormData(document.getElementById("actions"));
    body.set("version", (told = version.value));
    fetch(address, { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true }).catch(() => (told = null));
  }

  document.addEventListener("table:frame", tell);
  for (const use of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
    document.addEventListener(use, () => {
      usedAt = Date.now();
      tell();
    });
  }
})();
