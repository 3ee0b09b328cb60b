// The curtain between two people's turns. The server has already taken the hand out of the page.
(() => {
  const byId = (id) => document.getElementById(id);
  let wasDrawn = false;

  function follow() {
    const isDrawn = !byId("curtain").hidden;
    byId("moves").inert = isDrawn;
    if (isDrawn && !wasDrawn) byId("curtain").focus();
    // Not on a button, which a second press of Enter would play.
    if (wasDrawn && !isDrawn && byId("result").hidden) Object.assign(byId("moves"), { tabIndex: -1 }).focus();
    wasDrawn = isDrawn;
  }
  document.addEventListener("table:frame", follow);
  follow();

  // What was read out to one player may have named their cards.
  document.addEventListener("table:update", () => byId("log").replaceChildren());
  // A second tap on End turn must not show the other player's hand.
  document.addEventListener("click", (event) => {
    if (event.target.closest("[form=look]") && "busy" in byId("table").dataset) event.preventDefault();
  }, true);
})();
