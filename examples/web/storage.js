// Keeps what host.rs gives it in the browser's storage, where every tab finds it.

/** The shelf comes first, so that a game is on it before the next one takes its place. */
const KEYS = ["shelf", "session", "record", "damaged", "language"];

/** What none of the browser's storage would take. It lasts as long as the page. */
const unkept = new Map();

/** A browser may refuse any use of its storage. @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function readKey(key) {
  const name = `xadrez-sorte:${key}`;
  if (unkept.has(key)) return unkept.get(key);
  return (
    attempt(() => sessionStorage.getItem(name)) ?? attempt(() => localStorage.getItem(name)) ?? null
  );
}

/** @param {string} key @param {string} value */
export function writeKey(key, value) {
  const name = `xadrez-sorte:${key}`;
  attempt(() => sessionStorage.removeItem(name));
  unkept.delete(key);
  // The tab's own storage has separate room, and outlives a reload.
  /** @param {() => Storage} storage */
  const isKeptIn = (storage) => attempt(() => storage().setItem(name, value) ?? true);
  if (!isKeptIn(() => localStorage) && !isKeptIn(() => sessionStorage)) unkept.set(key, value);
}

export function readStored() {
  return Object.fromEntries(KEYS.map((key) => [key, readKey(key)]));
}

/**
 * Only changes are written: a tab that merely looks may not have seen another's last move yet.
 *
 * @type {(before: Record<string, string | null>, after: Record<string, string | null>) => void}
 */
export function writeStored(before, after) {
  for (const key of KEYS) if (after[key] !== before[key]) writeKey(key, after[key] ?? "");
}

/** Whether closing this tab would lose a game. */
export function isUnkept() {
  /** @param {string} key */
  const isInTab = (key) => attempt(() => sessionStorage.getItem(`xadrez-sorte:${key}`));
  return ["session", "shelf"].some((key) => unkept.has(key) || isInTab(key));
}
