// A long map opens at the player's place.
(() => {
  const here = document.querySelector(".spot:is(.current, .choice)");
  if (here?.getBoundingClientRect().bottom > innerHeight) here.scrollIntoView({ block: "center" });
})();
