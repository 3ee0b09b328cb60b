// An event's page: its countdown, and what must survive each time that the page is drawn again.
(() => {
  let kept;

  function count() {
    for (const line of document.querySelectorAll(".countdown")) {
      line.endsAt ??= performance.now() + 1000 * line.dataset.seconds;
      const left = Math.ceil((line.endsAt - performance.now()) / 1000);
      line.hidden = left <= 0;
      line.lastElementChild.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }
  }
  setInterval(count, 250);
  count();

  // The lists are the same for everyone, so that the server draws them once.
  function markOwn() {
    const { own } = document.getElementById("event").dataset;
    if (own) for (const part of document.querySelectorAll(`[data-entries~="${own}"]`)) part.classList.add("own");
  }
  markOwn();

  const bracket = () => document.getElementById("bracket");
  const showCurrentRound = () => bracket() && (bracket().scrollLeft = (bracket().querySelector(".is-current") ?? bracket().lastElementChild).offsetLeft - 24);
  showCurrentRound();

  document.addEventListener("htmx:beforeSwap", () => {
    kept = { round: bracket()?.querySelector(".is-current h3")?.textContent, scrolled: bracket()?.scrollLeft };
  });
  document.addEventListener("htmx:afterSwap", () => {
    if (bracket() && kept.scrolled !== undefined && kept.round === bracket().querySelector(".is-current h3")?.textContent) bracket().scrollLeft = kept.scrolled;
    else showCurrentRound();
    markOwn();
    count();
  });

  // Nobody scrolls a projector, so a long page goes down by itself, and then begins again. A podium stays.
  if (document.body.matches(".on-screen")) {
    setInterval(() => {
      const isAtEnd = document.querySelector(".podium") || scrollY + innerHeight >= document.documentElement.scrollHeight - 40;
      scrollTo({ top: isAtEnd ? 0 : scrollY + innerHeight * 0.8, behavior: "smooth" });
    }, 10000);
  }
})();
