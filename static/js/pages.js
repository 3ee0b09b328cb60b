// Small helps for ordinary pages: dialogs that ask first, and a slider tied to a number.
document.addEventListener("click", ({ target }) => {
  const opens = target.closest("[data-opens]")?.dataset.opens;
  if (opens) document.getElementById(opens).showModal();
});

document.addEventListener("input", ({ target }) => {
  const pair = target.closest(".stake");
  if (!pair) return;
  const [slider, box] = pair.querySelectorAll("input");
  if (target === slider) box.value = slider.value;
  else slider.value = box.value.replaceAll(/[\s,]/g, "");
});
