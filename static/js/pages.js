// Small helps for ordinary pages: dialogs that ask first, a slider tied to a number, copying, showing a password.
document.addEventListener("click", ({ target }) => {
  const opens = target.closest("[data-opens]")?.dataset.opens;
  if (opens) document.getElementById(opens).showModal();
});

document.addEventListener("input", ({ target }) => {
  const pair = target.closest(".stake");
  if (!pair) return;
  const [slider, box] = pair.querySelectorAll("input");
  if (target === slider) box.value = slider.value;
  else slider.value = box.value.replaceAll(/[\s,.]/g, "");
  document.getElementById("stake-error")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) box.removeAttribute(name);
});

function reveal(button, isShown) {
  document.getElementById(button.getAttribute("aria-controls")).type = isShown ? "text" : "password";
  button.ariaPressed = isShown;
}
document.addEventListener("click", ({ target }) => target.matches("[data-reveals]") && reveal(target, target.ariaPressed !== "true"));
// A browser remembers what was sent from a text field, and offers to save only what is in a password field.
document.addEventListener("submit", ({ target }) => target.querySelectorAll("[data-reveals]").forEach((button) => reveal(button, false)));

// A list that refreshes itself says when it cannot.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const offline = document.getElementById("offline");
  if (offline) offline.hidden = Boolean(detail.successful);
});

// The daily challenge follows the player's own day. A page that was made for another is fetched again.
(() => {
  const zone = -new Date().getTimezoneOffset();
  const isKnown = () => document.cookie.split("; ").includes(`pazaak_zone=${zone}`);
  const wasKnown = isKnown();
  document.cookie = `pazaak_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  const shown = document.querySelector("[data-today]")?.dataset.today;
  const today = new Date(Date.now() + zone * 60000).toISOString().slice(0, 10);
  if (shown && shown !== today && !wasKnown && isKnown()) location.reload();
})();

// Browsers allow this only over HTTPS or on localhost. The site works the same without it.
addEventListener("load", () => navigator.serviceWorker?.register(document.querySelector("[data-worker]").dataset.worker).catch(() => {}));

// The server writes times in UTC. They are shown in the reader's own zone.
function showLocalTimes() {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  const spoken = document.documentElement.lang;
  const language = navigator.languages.find((each) => each.startsWith(spoken)) ?? spoken;
  if (!Intl.DateTimeFormat.supportedLocalesOf(language).length) return;
  for (const time of document.querySelectorAll("time[datetime]")) {
    const at = new Date(time.dateTime);
    time.textContent = at.toLocaleString(language, at.getFullYear() === new Date().getFullYear() ? parts : { ...parts, year: "numeric" });
  }
}
document.addEventListener("htmx:afterSwap", showLocalTimes);
showLocalTimes();
