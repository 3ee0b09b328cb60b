// Tells a new scene one line at a time. Once it is read or skipped it folds away, and opens again whole.
(() => {
  const remembered = (act) => {
    try {
      return act(sessionStorage);
    } catch {
      return null; // a browser may refuse storage, and then a scene is only told again
    }
  };

  function tell(scene) {
    const key = scene.dataset.scene && `scene-${scene.dataset.scene}`;
    if (key && remembered((kept) => kept.getItem(key))) return (scene.open = false);
    const [lines, pips] = [".lines > li", ".pips i"].map((part) => [...scene.querySelectorAll(part)]);
    const tools = scene.querySelector(".scene-tools");
    let at = 0;

    function show() {
      lines.forEach((line, index) => line.classList.toggle("now", index === at));
      pips.forEach((pip, index) => pip.classList.toggle("read", index <= at));
    }

    function turn({ target }) {
      const step = target.closest("[data-turns]")?.dataset.turns ?? (target.closest(".lines") ? "1" : null);
      if (step === null) return;
      at = step === "skip" ? lines.length : Math.max(at + Number(step), 0);
      if (at < lines.length) return show();
      scene.removeEventListener("click", turn);
      scene.classList.remove("telling");
      tools.hidden = true;
      scene.open = false;
      scene.querySelector("summary").focus({ preventScroll: true });
      if (key) remembered((kept) => kept.setItem(key, "read"));
    }

    scene.classList.add("telling");
    tools.hidden = false;
    scene.addEventListener("click", turn);
    show();
  }

  document.querySelectorAll(".scene[data-new]").forEach(tell);
})();
