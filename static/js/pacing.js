// Shows the server's updates frame by frame. It knows no rules: a frame is just parts to put in place.
(() => {
  const byId = (id) => document.getElementById(id);
  const inbox = byId("updates");
  const version = byId("version");
  const words = byId("table-words").dataset;
  const PACE = { relaxed: 1.8, normal: 1, quick: 0.5, instant: 0 };
  const LONG_PAUSE = 1200;
  const SHORTEST_LONG_PAUSE = 900;
  // A turn that has just begun takes no move for this long, so a double tap cannot play it unseen.
  const SECOND_TAP = 400;
  let showing = false;
  let hasEndedTurn = false;
  let endPause = () => {};
  let toastTimer;

  function toast(text) {
    byId("toast").textContent = text;
    clearTimeout(toastTimer);
    if (text) toastTimer = setTimeout(toast, 7000, "");
  }

  function announce(text) {
    const log = byId("log");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > 40) log.firstElementChild.remove();
  }

  function pause(normal) {
    const paced = normal * PACE[document.body.dataset.speed];
    // However quick the pace, a set's result stays long enough to be seen.
    const length = normal >= LONG_PAUSE ? Math.max(paced, SHORTEST_LONG_PAUSE) : paced;
    return wait(length);
  }

  function wait(length) {
    if (!length || document.hidden) return;
    return new Promise((resolve) => {
      endPause = resolve;
      setTimeout(resolve, length);
    });
  }

  function show(frame) {
    const wasOver = !byId("result").hidden;
    const focused = document.activeElement.closest(".hand > li");
    for (const part of [...frame.content.children]) {
      if (byId(part.id)) Idiomorph.morph(byId(part.id), part);
    }
    // The value that was picked has gone with its chooser; its place in the hand is still there.
    if (focused && !document.activeElement.closest(".hand")) focused.querySelector("button").focus();
    if (frame.dataset.say) announce(frame.dataset.say);
    if (!wasOver && !byId("result").hidden) byId("result").firstElementChild.focus();
    document.dispatchEvent(new CustomEvent("table:frame", { detail: frame.dataset }));
  }

  function beginRematch(match) {
    document.dispatchEvent(new CustomEvent("table:rematch", { detail: { finished: inbox.dataset.match, match } }));
    inbox.dataset.match = match;
    version.value = 0;
    hasEndedTurn = true; // a second tap on Rematch must not land on the new hand
  }

  async function showUpdates(hold) {
    if (showing) return;
    showing = true;
    byId("table").dataset.busy = "";
    if (hold) await wait(hold);
    while (inbox.firstElementChild) {
      const update = inbox.removeChild(inbox.firstElementChild);
      const { from, to, notice, match, follows } = update.dataset;
      if (notice) toast(notice);
      if (notice || to !== version.value || follows) document.dispatchEvent(new CustomEvent("table:update"));
      if (follows === inbox.dataset.match) beginRematch(match);
      if (match && match !== inbox.dataset.match) continue;
      if (Number(to) < Number(version.value)) continue;
      if (from && from !== version.value) {
        if (to !== version.value) htmx.trigger(document.body, "table:stale");
        continue;
      }
      version.value = to;
      for (const frame of update.children) {
        show(frame);
        await pause(Number(frame.dataset.pause));
      }
      delete byId("table").dataset.sent;
      if (hasEndedTurn && !inbox.firstElementChild && byId("result").hidden) await wait(SECOND_TAP);
      hasEndedTurn = false;
    }
    showing = false;
    delete byId("table").dataset.busy;
  }

  new MutationObserver(() => showUpdates()).observe(inbox, { childList: true });
  // The second of two taps on Deal must not land on the new table.
  showUpdates(inbox.firstElementChild ? SECOND_TAP : 0);
  toast(byId("toast").textContent); // what the page came with goes after a while too

  document.addEventListener("submit", ({ target, submitter }) => {
    if (target.id === "moves") hasEndedTurn = Boolean(submitter?.closest(".controls"));
  }, true);
  // htmx holds back a second request by itself, but not a second message on a socket.
  document.addEventListener("table:sent", () => (byId("table").dataset.sent = ""));
  document.addEventListener("table:answered", () => delete byId("table").dataset.sent);
  document.addEventListener("table:hurry", () => endPause());
  document.addEventListener("table:announce", ({ detail }) => announce(detail));
  document.addEventListener("table:toast", ({ detail }) => toast(detail));
  const check = () => document.hidden || htmx.trigger(document.body, "table:stale");
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("pageshow", (event) => event.persisted && check());

  document.addEventListener("htmx:beforeRequest", ({ target }) => target.id === "moves" && toast(""));
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, () => toast(words.unreachable));
  }
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    const isExplained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const advice = xhr.status < 500 ? words.refused : words.failed;
    toast(isExplained ? xhr.responseText : fillIn(advice, { status: xhr.status }));
  });
})();
