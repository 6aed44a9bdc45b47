// The browser's storage, which all tabs share, with fallbacks for when it is full or forbidden.

/** The values that neither localStorage nor sessionStorage took. They last as long as the page. */
const unkept = new Map();

/**
 * Returns undefined if `work` throws, as any use of the browser's storage may.
 * @template T
 * @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {string | null} */
export function readKey(key) {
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
  // sessionStorage is the fallback: it has a quota of its own, and outlives a reload.
  /** @param {() => Storage} storage */
  const isKeptIn = (storage) => attempt(() => storage().setItem(name, value) ?? true);
  if (!isKeptIn(() => localStorage) && !isKeptIn(() => sessionStorage)) unkept.set(key, value);
}

/** Whether closing this tab would lose what a key holds. @param {string} key */
export function isOnlyInTab(key) {
  return unkept.has(key) || Boolean(attempt(() => sessionStorage.getItem(`xadrez-sorte:${key}`)));
}
