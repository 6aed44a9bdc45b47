// The site's service worker. It answers from its own copy of the files, so the game opens with no
// network. Each visit also fetches the files again, so a new release shows on the visit after that.

/**
 * @typedef {Event & {
 *   request: Request, waitUntil(work: Promise<unknown>): void, respondWith(work: Promise<Response>): void
 * }} WorkerEvent
 */

const home = new URL(".", location.href).href;
const files = [home, `${home}manifest.json`, `${home}icon.png`];

/** If any download fails, the copy stays as it was. */
async function refresh() {
  // A site that has closed or moved may answer with a notice, which must not replace the game.
  const page = await (await fetch(home, { cache: "no-cache" })).text();
  if (!page.includes('<script id="wasm"')) throw new Error("The site's page is not the game.");
  const cache = await caches.open(home);
  await cache.addAll(files.map((address) => new Request(address, { cache: "no-cache" })));
}

addEventListener("install", (event) => {
  /** @type {WorkerEvent} */ (event).waitUntil(refresh());
});

addEventListener("fetch", (anyEvent) => {
  const event = /** @type {WorkerEvent} */ (anyEvent);
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!files.includes(address)) return;
  const copy = caches.match(address, { cacheName: home });
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
  if (address === home) event.waitUntil(copy.then(refresh).catch(() => {}));
});
