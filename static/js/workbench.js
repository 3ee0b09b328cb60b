// Shows the quest editor one step at a time. Without this script, every step is on the page.
addEventListener("DOMContentLoaded", () => {
  const nav = document.querySelector(".steps");
  if (!nav) return;
  const steps = [...document.querySelectorAll("[data-step]")];
  const hasFault = (step) => Boolean(step.querySelector(".errorlist"));
  const button = (label, className, onclick) => Object.assign(document.createElement("button"), { type: "button", textContent: label, className, onclick });
  const tabs = steps.map((step, index) => button(step.dataset.step + (hasFault(step) ? " (error)" : ""), hasFault(step) ? "faulty" : "", () => show(index)));

  function show(chosen) {
    steps.forEach((step, index) => {
      step.hidden = index !== chosen;
      tabs[index].setAttribute("aria-current", index === chosen && "step");
    });
  }

  steps.slice(0, -1).forEach((step, index) => {
    const onward = () => {
      show(index + 1);
      tabs[index + 1].focus();
    };
    step.append(button(`Next: ${steps[index + 1].dataset.step}`, "button onward", onward));
  });
  nav.append(...tabs);
  nav.hidden = false;

  // A save comes back to the step that it left.
  nav.closest("form").addEventListener("submit", () => sessionStorage.setItem("step", steps.findIndex((step) => !step.hidden)));
  const left = Number(sessionStorage.getItem("step"));
  sessionStorage.removeItem("step");
  show(steps.some(hasFault) ? steps.findIndex(hasFault) : left);
});
