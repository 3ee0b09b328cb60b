// Asks now and then whether anything is new, and shows it: the inbox's count, a notice that calls, someone waiting.
(() => {
  const place = document.getElementById("alerts");
  const known = () => place.firstElementChild.dataset;
  const following = document.querySelector("[data-follows-news]");
  const [EAGER, USUAL, RESTING, IDLE_AFTER] = [2000, 8000, 30000, 300000];
  let timer, plainTitle, usedAt = Date.now();

  const isHere = () => !document.hidden && Date.now() - usedAt < IDLE_AFTER;
  // Such a page is waiting for something that will not wait for it, so it asks even when hidden.
  const isEager = () => Boolean(document.querySelector("[data-eager]"));
  const pause = () => (isEager() ? EAGER : isHere() ? USUAL : RESTING);
  const send = (address, options) =>
    fetch(address, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(10000), ...options }).then(
      (answer) => (answer.ok ? answer : Promise.reject(answer)),
    );

  function askIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(() => ask().catch(() => {}), wait);
  }

  async function ask() {
    sessionStorage.glancedAt = Date.now();
    askIn(pause());
    const { mark, waiting } = await (await send(`${known().glance}?ticket=${known().ticket}${isHere() ? "&here=1" : ""}`)).json();
    for (const sign of document.querySelectorAll("[data-waiting]")) sign.hidden = !waiting;
    followLead();
    if (mark === known().mark && !(Number(following?.dataset.changesIn) * 1000 < performance.now())) return;
    if (!following) await refresh();
    else if (document.hidden) flagTitle("");
    else if (!("sending" in document.body.dataset)) location.reload();
  }

  async function refresh() {
    const fresh = document.createElement("div");
    fresh.innerHTML = await (await send(place.dataset.address)).text();
    const [was, now] = [place, fresh].map((each) => each.querySelector("[name=notice]")?.value);
    // The same notice stays in place, so that it keeps the focus and is not read out twice.
    if (was === now) place.firstElementChild.replaceWith(fresh.firstElementChild);
    else place.replaceChildren(...fresh.children);
    const count = document.getElementById("unseen");
    if (count) Object.assign(count, { textContent: known().unseen, hidden: known().unseen === "0" });
    if (document.hidden && known().unseen !== "0") flagTitle(place.querySelector("b")?.textContent);
    noteSeen();
    followLead();
  }

  // To a table that has been dealt, unless the player's clock is running at another.
  function followLead() {
    const address = place.querySelector("[data-leads]")?.dataset.leads;
    const isOnAClock = document.querySelector("[ws-connect]:not([data-slow]):has(#moves) #result[hidden]");
    if (address && !isOnAClock && (isEager() || !document.hidden) && !("sending" in document.body.dataset)) location.assign(address);
  }

  function flagTitle(news) {
    plainTitle ??= document.title;
    document.title = `● ${news || plainTitle}`;
  }

  // What has been on a screen that someone is using is not sent by mail.
  function noteSeen() {
    const form = place.querySelector("[data-is-new]");
    if (!form || !isHere()) return;
    delete form.dataset.isNew;
    send(form.action, { method: "POST", body: new FormData(form) }).then(refresh).catch(() => {});
  }

  // Declining must not take a player away from their table.
  place.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (!("stays" in button.dataset)) return;
    event.preventDefault();
    const body = new FormData(form, button);
    button.ariaBusy = true;
    send(button.getAttribute("formaction") ?? form.action, { method: "POST", body }).then(refresh).catch(() => {}).finally(() => (button.ariaBusy = null));
  });

  function wake() {
    const wasAway = Date.now() - usedAt >= IDLE_AFTER;
    usedAt = Date.now();
    if (wasAway) askIn(0);
    noteSeen();
  }
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, wake, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (plainTitle && document.title.startsWith("●")) document.title = plainTitle;
    plainTitle = undefined;
    wake();
    followLead();
    askIn(0);
  });
  addEventListener("online", () => askIn(0));

  noteSeen();
  followLead();
  // The rhythm carries on from page to page, or someone who clicks about would never be seen to be here.
  askIn(Math.min(Math.max(Number(sessionStorage.glancedAt ?? 0) + pause() - Date.now(), EAGER), pause()));
})();
