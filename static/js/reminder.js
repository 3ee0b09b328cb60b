// For someone who has stepped away from a waiting room: keeps their place, and says when the other player is there.
(() => {
  const place = document.getElementById("reminder");
  const title = document.title;
  const EVERY = 4000;
  const NO_TABLE = 204;
  let shown = "";

  async function ask() {
    const answer = await fetch(place.dataset.address, { headers: { "HX-Request": "true" } }).catch(() => null);
    const html = answer?.ok ? await answer.text() : shown;
    if (html !== shown) {
      place.innerHTML = shown = html;
      const news = place.querySelector(".reminder span");
      document.title = news ? `● ${news.textContent}` : title;
    }
    if (answer?.status !== NO_TABLE) setTimeout(ask, EVERY);
  }
  ask();
})();
