// What passes at the table: the opponent's face and words, and the sounds of the room.
(() => {
  const byId = (id) => document.getElementById(id);
  const words = byId("table-words").dataset;
  const ambienceAddress = document.currentScript.dataset.ambience;
  const portrait = document.querySelector(".far .portrait");
  const quip = byId("quip");
  const MOOD_LASTS = 2600;
  const readingTime = (text) => 2500 + 55 * text.length;
  let moodTimer, quipTimer, ambience;

  // A shipped portrait has a face for each mood. An uploaded one ignores the fragment, and only moves.
  function pull(mood) {
    portrait.src = portrait.src.split("#")[0] + (mood ? `#${mood}` : "");
    portrait.dataset.mood = mood;
    clearTimeout(moodTimer);
    if (mood) moodTimer = setTimeout(pull, MOOD_LASTS, "");
  }

  function hushAfter(wait) {
    clearTimeout(quipTimer);
    quipTimer = setTimeout(() => quip.replaceChildren(), wait);
  }

  function say(phrase) {
    if (!quip || !byId("table-talk").checked) return;
    quip.replaceChildren(Object.assign(document.createElement("q"), { textContent: phrase }));
    hushAfter(readingTime(phrase));
    const name = document.querySelector(".far h2").textContent;
    document.dispatchEvent(new CustomEvent("table:announce", { detail: fillIn(words.said, { name, phrase }) }));
  }

  document.addEventListener("table:frame", ({ detail: { mood, remark } }) => {
    if (mood) pull(mood);
    if (remark) say(remark);
    else if (quip && !byId("result").hidden) hushAfter(0);
  });
  // The greeting waits for the player.
  if (quip) document.addEventListener("submit", () => quipTimer || hushAfter(1500));

  // Few turn the room's sounds on, so their script is fetched only then.
  async function setAmbience() {
    const isWanted = byId("ambience").checked && byId("sound").checked && !document.hidden;
    if (!isWanted && !ambience) return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    ambience ??= import(ambienceAddress).then(({ roomSound }) => roomSound(document.body.dataset.room));
    const room = await ambience.catch(() => (ambience = undefined));
    await (isWanted ? room?.resume() : room?.suspend());
    document.body.dataset.ambience = room?.state;
  }
  for (const change of ["change", "click", "keydown", "visibilitychange"]) document.addEventListener(change, setAmbience);
  setAmbience();
})();
