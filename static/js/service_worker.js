// Shows the offline page when a page cannot be reached. That page and its files, which the server
// lists in KEPT, are all that it ever stores: no answer to a player is.
addEventListener("install", (event) => {
  const requests = [KEPT.page, ...KEPT.files].map((address) => new Request(address, { credentials: "omit" }));
  event.waitUntil(caches.open(KEPT.name).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const forgetOld = caches.keys().then((names) => Promise.all(names.filter((name) => name !== KEPT.name).map((name) => caches.delete(name))));
  // With preloading, a page does not wait for this worker to start.
  event.waitUntil(Promise.all([forgetOld, registration.navigationPreload?.enable(), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  const kept = (address) => caches.match(address, { ignoreVary: true });
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const answer = Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(request));
    event.respondWith(answer.catch(() => kept(KEPT.page)));
  } else if (KEPT.files.includes(pathname + search)) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  }
});
