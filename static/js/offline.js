// The offline page stands at the address that was wanted, so it only has to load again.
document.getElementById("again").addEventListener("click", () => location.reload());
// Its own address always shows it, and would go round for ever.
if (location.pathname !== document.body.dataset.ownAddress) {
  setInterval(() => fetch("/health/", { cache: "no-store" }).then(({ ok }) => ok && location.reload(), () => {}), 3000);
}
