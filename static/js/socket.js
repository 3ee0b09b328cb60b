// Keeps a live page's socket alive: it answers heartbeats, notices silence, and reconnects.
(() => {
  const byId = (id) => document.getElementById(id);
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const SILENCE = 9000;
  const DISMISSED = 4403;
  const PROBE_EVERY = 1000;
  const CHIME = 450;
  let socket, watchdog;

  // Firefox makes each failed socket wait longer before the next, up to a minute, but does not hold back
  // requests. So after the first, a socket is opened only once the site has answered one.
  class ProbingSocket extends EventTarget {
    OPEN = WebSocket.OPEN;

    constructor(address, isFirst) {
      super();
      this.connect(address, isFirst);
    }

    async connect(address, isFirst) {
      while (!isFirst && !(await isSiteUp())) await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY));
      expectWord();
      this.real = new WebSocket(address);
      this.real.onopen = (event) => this.onopen?.(event);
      this.real.onclose = (event) => this.onclose?.(event);
      this.real.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent("message", { data }));
    }

    get readyState() { return this.real?.readyState ?? WebSocket.CONNECTING; }
    send(message) { this.real.send(message); }
    close() { this.real?.close(); }
  }

  function isSiteUp() {
    return fetch("/health/", { cache: "no-store", signal: AbortSignal.timeout(4000) }).then(({ ok }) => ok, () => false);
  }

  htmx.config.wsReconnectDelay = (tries) => Math.min(300 * 2 ** tries, 2000) * (0.75 + Math.random() / 2);
  htmx.createWebSocket = (address) => {
    clearTimeout(watchdog);
    return (socket = new ProbingSocket(address, !socket));
  };

  function expectWord() {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE);
  }

  // A dead connection can take minutes to close by itself, so report it closed now.
  function drop() {
    const closed = socket.onclose;
    if (!closed || !socket.real) return;
    socket.onclose = null;
    socket.close();
    closed({ code: 1006 });
  }

  // The page that is left may make a sound where the new one, which nobody has touched, may not.
  function leaveFor(address, isDealt) {
    const hasChimed = isDealt && playSound("dealt");
    if (hasChimed) sessionStorage.chimed = "yes";
    setTimeout(goTo, hasChimed ? CHIME : 0, address);
  }

  // Leaving would cut off the answer to a form, and with it a new guest's cookie.
  function goTo(address) {
    if ("sending" in document.body.dataset) setTimeout(goTo, 250, address);
    else location.replace(address);
  }

  function beat() {
    const page = document.querySelector("[data-page]").dataset.page;
    // With no remark on show, the server may have nothing to answer.
    const calm = byId("remark")?.textContent === "" ? "yes" : "";
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ beat: 1, page, calm, version: byId("version")?.value }));
  }

  document.addEventListener("htmx:wsOpen", () => {
    if (!byId("offline").hidden) tell("table:toast", "");
    byId("offline").hidden = true;
  });
  document.addEventListener("htmx:wsClose", ({ detail }) => {
    byId("offline").hidden = false;
    tell("table:answered");
    if (detail.event.code === DISMISSED) {
      clearTimeout(watchdog);
      location.assign(`/accounts/login/?next=${location.pathname}`);
    } else if ([1006, 1011, 1012, 1013].includes(detail.event.code)) socket.onclose = null; // htmx retries these itself
  });
  // htmx would queue the click and send it on reconnecting, when the table may be another.
  document.addEventListener("htmx:wsConfigSend", (event) => {
    if (socket.readyState === WebSocket.OPEN) return event.target.id === "moves" && tell("table:sent");
    event.preventDefault();
    tell("table:toast", byId("socket-words").dataset.notSent);
    tell("table:answered");
  });
  document.addEventListener("htmx:wsAfterMessage", () => {
    expectWord();
    const { ping, go, dealt, error, phrase, side } = byId("signal").dataset;
    byId("signal").replaceWith(Object.assign(document.createElement("i"), { id: "signal", hidden: true }));
    if (go) leaveFor(go, dealt !== undefined);
    if (error) tell("table:toast", error);
    if (error) tell("table:answered");
    if (phrase) tell("table:phrase", { phrase, side });
    if (ping !== undefined) beat();
  });
  // Asking over the socket spares a page load. Offline, the button's own form still works.
  document.addEventListener("submit", (event) => {
    if (!event.submitter?.formAction.endsWith("/rematch/") || socket.readyState !== WebSocket.OPEN) return;
    event.preventDefault();
    socket.send(JSON.stringify({ rematch: document.body.dataset.page }));
  });
  document.addEventListener("table:stale", beat);
  document.addEventListener("htmx:afterRequest", ({ target }) => target.id === "preferences" && beat());
  addEventListener("offline", drop);
})();
