// The browser's storage, with fallbacks for when it is full or forbidden.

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

export class Store {
  /** The values that the browser did not take. @type {Map<string, string>} */
  unkept = new Map();

  /** @param {string | null} prefix Of every key. With null, nothing is given to the browser. */
  constructor(prefix = "xadrez-sorte:") {
    this.name = (/** @type {string} */ key) => prefix + key;
    // sessionStorage is the fallback: it has a quota of its own, and outlives a reload.
    this.places = prefix === null ? [] : [() => localStorage, () => sessionStorage];
  }

  /** An empty value counts as none. @param {string} key */
  read(key) {
    const kept = this.places.map((place) => attempt(() => place().getItem(this.name(key))));
    return (this.unkept.get(key) ?? kept[1] ?? kept[0]) || null;
  }

  /** @param {string} key @param {string | null} value */
  write(key, value) {
    this.unkept.delete(key);
    const emptied = this.places.slice(value === null ? 0 : 1);
    for (const place of emptied) attempt(() => place().removeItem(this.name(key)));
    if (value === null) return;
    /** @param {() => Storage} place */
    const takes = (place) => attempt(() => place().setItem(this.name(key), value) ?? true);
    if (!this.places.some(takes)) this.unkept.set(key, value);
  }

  /** Whether closing this tab would lose what a key holds. @param {string} key */
  isOnlyInTab(key) {
    return this.unkept.has(key) || Boolean(attempt(() => this.places[1]().getItem(this.name(key))));
  }
}
