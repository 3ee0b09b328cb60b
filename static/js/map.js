// A long map opens at the player's place.
(() => {
  const here = document.querySelector(".spot:is(.current, .choice)")?.getBoundingClientRect();
  if (here?.bottom > innerHeight) scrollBy(0, here.top - innerHeight / 2);
})();
