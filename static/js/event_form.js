// A new event begins in the organiser's own zone, at the next whole hour.
(() => {
  const form = document.querySelector(".event-form[data-is-new]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!form || form.elements.day.value || ![...form.elements.zone.options].some(({ value }) => value === zone)) return;
  const soon = new Date(Date.now() + 3600000 - new Date().getTimezoneOffset() * 60000).toISOString();
  form.elements.zone.value = zone;
  form.elements.day.value = soon.slice(0, 10);
  form.elements.time.value = `${soon.slice(11, 13)}:00`;
})();
