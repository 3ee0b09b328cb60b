// Tells someone who has stepped away from a waiting room that the other player is there.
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
      document.title = html ? `● ${place.querySelector("span").textContent}` : title;
    }
    if (answer?.status !== NO_TABLE) setTimeout(ask, EVERY);
  }
  ask();
})();
