// Steps through a finished match. A frame holds only what changed, so a step is the latest of each part.
(() => {
  const slider = document.getElementById("step");
  const frames = [...document.getElementById("frames").children];
  const stops = frames.flatMap((frame, index) => ("stop" in frame.dataset ? [index] : []));
  const fromPosition = document.getElementById("from-position");
  const shown = new Map();
  const now = () => slider.valueAsNumber;

  function go(step) {
    slider.value = step;
    const latest = new Map(frames.slice(0, now() + 1).flatMap((frame) => [...frame.content.children].map((part) => [part.id, part])));
    for (const [id, part] of latest) {
      if (shown.get(id) !== part) Idiomorph.morph(document.getElementById(id), part.cloneNode(true));
      shown.set(id, part);
    }
    if (fromPosition) {
      const turns = frames.filter((frame) => frame.dataset.position);
      fromPosition.elements.position.value = (turns.findLast((frame) => frames.indexOf(frame) <= now()) ?? turns[0])?.dataset.position ?? "";
    }
    document.getElementById("spoken").textContent = document.getElementById("say").textContent;
  }

  const TARGETS = {
    back: () => now() - 1,
    next: () => now() + 1,
    "set-back": () => stops.findLast((stop) => stop < now()) ?? 0,
    "set-on": () => stops.find((stop) => stop > now()) ?? frames.length - 1,
    first: () => 0,
    last: () => frames.length - 1,
  };
  const KEYS = { ArrowLeft: "back", ArrowRight: "next", ArrowUp: "set-back", ArrowDown: "set-on", Home: "first", End: "last" };

  slider.addEventListener("input", () => go(now()));
  document.addEventListener("click", ({ target }) => target.dataset.go && go(TARGETS[target.dataset.go]()));
  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(TARGETS[KEYS[event.key]]());
  });
  go(Number(location.hash.slice(1)) || 0);
})();
