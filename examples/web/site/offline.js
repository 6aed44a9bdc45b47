// The site's service worker. It answers from its own copy of the files, so the game opens with no
// network. Each visit also fetches the files again, so a new release shows on the visit after that.

/**
 * @typedef {Event & {
 *   request: Request, waitUntil(work: Promise<unknown>): void, respondWith(work: Promise<Response>): void
 * }} WorkerEvent
 */

const home = new URL(".", location.href).href;
const files = [home, `${home}manifest.json`, `${home}icon.png`];

/**
 * A browser refuses to open a stored answer that came by a redirect, so only its body is kept.
 * @param {string} address
 */
async function download(address) {
  const answer = await fetch(address, { cache: "no-cache" });
  if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
  const body = await answer.blob();
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/** If any download fails, the copy stays as it was. */
async function refresh() {
  const answers = await Promise.all(files.map(download));
  // A site that has closed, moved or wants a login may answer with a notice, which must not replace the game.
  const page = await answers[0].clone().text();
  if (!page.includes("<xadrez-sorte-board ")) throw new Error("The site's page is not the game.");
  const cache = await caches.open(home);
  await Promise.all(files.map((address, at) => cache.put(address, answers[at])));
}

addEventListener("install", (event) => {
  // An earlier release's worker must not go on, and store a redirect over this copy.
  const takeOver = () => /** @type {{skipWaiting?(): void}} */ (self).skipWaiting?.();
  /** @type {WorkerEvent} */ (event).waitUntil(refresh().then(takeOver));
});

addEventListener("fetch", (anyEvent) => {
  const event = /** @type {WorkerEvent} */ (anyEvent);
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!files.includes(address)) return;
  const copy = caches.match(address, { cacheName: home });
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
  if (address === home) event.waitUntil(copy.then(refresh).catch(() => {}));
});
