// Clicks and keys at the table. A key only ever presses a button that is on the page.
(() => {
  const byId = (id) => document.getElementById(id);
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const words = byId("table-words").dataset;
  const isBusy = () => "busy" in byId("table").dataset;
  const isAwaitingAnswer = () => "sent" in byId("table").dataset;
  const isOver = () => !byId("result").hidden;

  function openDialog(id) {
    document.querySelector("dialog[open]")?.close();
    byId(id).showModal();
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const isMove = button?.form?.id === "moves";
    // The second half of a double click must not land on the next turn.
    if (button?.ariaDisabled === "true" || (isMove && (isBusy() || isAwaitingAnswer() || event.detail > 1))) {
      return event.preventDefault();
    }
    if (!button && event.target.closest(".felt")) tell("table:hurry");
    hand.toggle(button);
    // A mode's tools act on the match as it is stored, so the table must have caught up with that.
    if (button?.dataset.shortcut && isBusy()) {
      tell("table:hurry");
      return event.stopPropagation();
    }
    if (button?.id === "ask-coach") {
      if (isBusy()) return event.stopPropagation();
      byId("advice").replaceChildren();
    }
    if (button?.id === "restart" && byId("past-sets").childElementCount) {
      event.preventDefault();
      openDialog("restart-warning");
    } else if (button?.dataset.opens) openDialog(button.dataset.opens);
    if (button?.matches("#peek, #unpeek")) byId(byId("result").classList.toggle("aside") ? "unpeek" : "peek").focus();
    if (button?.id === "mute") byId("sound").click();
  }, true);

  byId("preferences").addEventListener("change", () => {
    document.body.dataset.speed = byId("speed").value;
    byId("mute").setAttribute("aria-pressed", !byId("sound").checked);
  });

  byId("preferences").addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.only = detail.triggeringEvent.target.name;
  });

  // Any way of closing the offer answers it, so that it is made only once.
  byId("offer")?.addEventListener("close", ({ target }) => {
    byId("auto-draw").checked = target.returnValue === "true";
    byId("auto-draw").dispatchEvent(new Event("change", { bubbles: true }));
  });
  byId("offer")?.showModal();

  function pointAtLessonMove() {
    for (const button of document.querySelectorAll("#moves .expected")) button.classList.remove("expected");
    const target = document.querySelector(`#moves [value="${CSS.escape(byId("guide").dataset.move)}"]:not([aria-disabled])`);
    for (const button of [target, target?.closest("li")?.firstElementChild]) button?.classList.add("expected");
  }
  document.addEventListener("table:frame", pointAtLessonMove);
  pointAtLessonMove();

  function putAwayExits() {
    if (!isOver()) return;
    for (const part of document.querySelectorAll("[data-while-playing]")) part.open ? part.close() : (part.hidden = true);
    byId("leave").hidden = false;
    if (byId("moves")) byId("leave").textContent = words.leave;
  }
  document.addEventListener("table:frame", putAwayExits);

  function readTable() {
    const labels = (within) => [...within.querySelectorAll('[role="img"]')].map((part) => part.ariaLabel);
    const sides = [...document.querySelectorAll(".side")].map((side) =>
      [...side.querySelectorAll("h2, .status, .total b")].map((part) => part.textContent).concat(labels(side)).join(", "),
    );
    const cards = [...document.querySelectorAll(".hand > li > button")].map((card) => card.ariaLabel);
    tell("table:announce", `${sides.join(". ")}. ${fillIn(words.hand, { cards: cards.join("; ") })}`);
  }

  function escape() {
    if (hand.opened()) hand.toggle();
    else if (isOver() || !byId("moves")) byId("leave").click();
    else openDialog("quit");
  }

  const buttonFor = (key) => hand.buttonFor(key, document.querySelector("dialog[open]") ?? byId(isOver() ? "result" : "table"));
  const shortcut = (key) => document.querySelector(`[data-shortcut="${key}"]:not([hidden])`);
  const ANYWHERE = {
    "?": () => openDialog("keys"),
    m: () => byId("mute").click(),
    o: () => openDialog("menu"),
    t: readTable,
    h: () => (byId("ask-coach") ?? shortcut("h"))?.click(),
    u: () => shortcut("u")?.click(),
    n: () => shortcut("n")?.click(),
    c: () => byId("phrases") && openDialog("phrases"),
    escape,
  };

  // Space skips pauses, so it must never land on a move as one ends. Enter presses a button.
  const isSpaceAtTable = (event) => event.key === " " && !document.querySelector("dialog[open]") && (isBusy() || event.target.closest("#moves"));
  document.addEventListener("keyup", (event) => isSpaceAtTable(event) && event.preventDefault());

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, input[type=text]")) return;
    if (event.repeat && event.key !== "Tab") return event.target.closest("dialog") || event.preventDefault();
    const key = hand.keyOf(event, (typed) => ANYWHERE[typed] || buttonFor(typed));
    if (isSpaceAtTable(event)) tell("table:hurry");
    else if (key === "enter" && event.target === byId("result").firstElementChild) byId("result").querySelector(".button").click();
    else if (key.trim() && buttonFor(key)) buttonFor(key).click();
    else if (document.querySelector("dialog[open]")) return;
    else if (key === "r" && !isOver()) {
      if (!byId("restart")) tell("table:toast", words.noRestart);
      else if (!isBusy()) byId("restart").click();
    } else if (ANYWHERE[key]) ANYWHERE[key]();
    else return;
    event.preventDefault();
  });
})();
