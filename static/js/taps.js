// Answers a tap before the server does. It only marks what was pressed, and so knows no rules.
(() => {
  const table = document.getElementById("table");

  function putBack() {
    for (const part of table.querySelectorAll(".pressed")) part.classList.remove("pressed");
    delete table.dataset.pressed;
  }

  // Capturing, so that a move that cannot even be sent is marked first and put back afterwards.
  document.addEventListener("submit", ({ target, submitter }) => {
    if (target.id !== "moves" || !submitter) return;
    putBack();
    const held = submitter.closest(".hand > li")?.firstElementChild;
    (held ?? submitter).classList.add("pressed");
    table.dataset.pressed = held ? "card" : submitter.value;
    playSound("tap");
  }, true);

  // The first frame shows the move itself. A refusal, or no answer, leaves the table as it was.
  for (const answer of ["table:update", "table:answered", "htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(answer, putBack);
  }
})();
