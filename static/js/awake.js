// Keeps the screen on while a player waits for a live match or plays one, where the browser allows it.
(() => {
  let lock;
  const isOver = () => document.getElementById("result")?.hidden === false && !document.querySelector(".queued");

  function update() {
    if (!document.hidden && !isOver() && !("slow" in document.body.dataset)) {
      // It is refused on a low battery, and a plain HTTP site has none.
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  document.addEventListener("visibilitychange", update);
  document.addEventListener("table:frame", update);
  update();
})();
