// What a live table adds: the server's clock counted down, whose turn it is in the title, the
// rematch button, and the players' phrases.
(() => {
  const byId = (id) => document.getElementById(id);
  const beside = (side, className) => {
    const head = document.querySelector(`.${side} .head`);
    return head.querySelector(`.${className}`) ?? head.appendChild(Object.assign(document.createElement("span"), { className }));
  };
  const nameOn = (side) => side.querySelector("h2").firstChild.textContent.trim();
  const words = byId("live-words").dataset;
  let read, clock = {};

  document.addEventListener("htmx:wsAfterMessage", () => {
    if (byId("clock") === read) return;
    read = byId("clock");
    clock = { ...read.dataset, ends: performance.now() + Number(read.dataset.left) };
    drawClock();
  });

  // What the dial shows, and what a screen reader says of it.
  function inWords(seconds) {
    if (!("slow" in document.body.dataset) || seconds < 100) return [String(seconds), fillIn(words.secondsLeft, { count: seconds })];
    const [unit, count] = seconds < 6000 ? ["minute", seconds / 60] : ["hour", seconds / 3600];
    const as = (unitDisplay) => Math.round(count).toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay });
    return [as("narrow"), fillIn(words.timeLeft, { time: as("long") })];
  }

  function drawClock() {
    const seconds = Math.min(Math.max(Math.ceil((clock.ends - performance.now()) / 1000), 0), clock.full);
    const [textContent, ariaLabel] = inWords(seconds);
    for (const side of ["near", "far"]) {
      const dial = beside(side, "dial");
      dial.hidden = side !== clock.side || !byId("offline").hidden;
      if (dial.hidden || dial.textContent === textContent) continue;
      Object.assign(dial, { role: "timer", ariaLabel, textContent });
      dial.style.setProperty("--left", seconds / clock.full);
      dial.classList.toggle("low", seconds <= 8);
      if (seconds === 8 && side === "near" && byId("moves")) {
        document.dispatchEvent(new CustomEvent("table:announce", { detail: words.hurry }));
        document.dispatchEvent(new CustomEvent("table:frame", { detail: { sound: "tie" } }));
      }
    }
  }
  setInterval(drawClock, 250);

  function labelRematch() {
    const button = document.querySelector('#result [formaction$="/rematch/"]');
    if (button) button.textContent = byId("remark").dataset.rematch || words.rematch;
  }
  for (const change of ["htmx:wsAfterMessage", "table:frame"]) document.addEventListener(change, labelRematch);

  // A rematch is dealt on the same page, unless that was drawn after the end and has no way to quit.
  document.addEventListener("table:rematch", ({ detail: { finished, match } }) => {
    if (!byId("quit")) return location.reload();
    document.body.dataset.page = byId("moves").elements.match.value = match;
    byId("moves").action = byId("moves").action.replace(finished, match);
    for (const button of byId("quit").querySelectorAll("[formaction]")) button.formAction = button.formAction.replace(finished, match);
    for (const part of document.querySelectorAll("[data-while-playing]")) part.hidden = false;
    byId("leave").hidden = true;
  });

  const title = `${document.querySelector(".table-title").textContent} · ${document.documentElement.dataset.site}`;
  function sayWhoseTurn() {
    const mover = document.querySelector(".side:has(.has-turn)");
    const isOwn = mover?.matches(".near") && byId("moves");
    const turn = mover && (isOwn ? words.yourTurn : fillIn(words.theirTurn, { name: nameOn(mover) }));
    const news = byId("result").hidden ? turn : byId("headline").textContent;
    document.title = news ? `${news} · ${title}` : title;
  }
  document.addEventListener("table:frame", sayWhoseTurn);

  if (byId("version").value === "0" && !("slow" in document.body.dataset) && byId("result").hidden && !sessionStorage.chimed) playSound("dealt", { evenUntouched: true });
  sessionStorage.removeItem("chimed");

  byId("hush").checked = localStorage.hush === "true";
  byId("hush").addEventListener("change", ({ target }) => (localStorage.hush = target.checked));
  // Closing moves the focus, and htmx would then forget which phrase was chosen.
  document.querySelector(".phrases").addEventListener("submit", () => setTimeout(() => byId("phrases").close()));
  document.addEventListener("table:phrase", ({ detail: { phrase, side } }) => {
    if (byId("hush").checked && side === "far") return;
    beside(side, "bubble").remove();
    const bubble = Object.assign(beside(side, "bubble"), { textContent: phrase });
    setTimeout(() => bubble.remove(), 4000);
    const name = nameOn(document.querySelector(`.side.${side}`));
    document.dispatchEvent(new CustomEvent("table:announce", { detail: fillIn(byId("table-words").dataset.said, { name, phrase }) }));
  });
})();
