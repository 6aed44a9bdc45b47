// Keeps a board's game in the browser. Of the boards that share a name, only the last to take over
// may write, so no two tabs ever play at once.

import { Store } from "../../ui/script/store.js";

/** The shelf comes first, so that a game is on it before the next one takes its place. */
const KEYS = ["shelf", "record", "session", "damaged", "language"] as const;

/**
 * Our own page's name. Its earlier releases used keys without a name, and a tab of theirs that is
 * still open overwrites those. So their games are moved out. The family stays, since it is safe there.
 */
const OUR_PAGE = "xadrez-da-sorte";

let hasAskedToPersist = false;

function readAll(store: Store): Stored {
  return Object.fromEntries(KEYS.map((key) => [key, store.read(key)])) as Stored;
}

export class Keeper {
  readonly family: Store;
  /** As `takeOver` read it, or `keep` wrote it. */
  declare stored: Stored;
  earlier: Stored | null = null;
  readonly #store: Store;
  /** All have one length, so that one can replace another in a storage that is full. */
  readonly #id = Math.random().toFixed(17);

  /** Without a name, it keeps the game only for as long as it lives. */
  constructor(readonly name: string | null) {
    this.#store = new Store(name ? `xadrez-sorte:${name}:` : null);
    this.family = name === OUR_PAGE ? new Store() : this.#store;
  }

  get isOwner(): boolean {
    return (this.#store.read("owner") ?? this.#id) === this.#id;
  }

  /** Whether a game is to be kept, and closing this tab would lose it. */
  get isUnkept(): boolean {
    return Boolean(this.name) && ["session", "shelf"].some((it) => this.#store.isOnlyInTab(it));
  }

  takeOver(): void {
    this.#store.write("owner", this.#id);
    this.stored = readAll(this.#store);
    this.earlier = this.name === OUR_PAGE ? readAll(this.family) : null;
  }

  /** The family is read afresh, since a tab of an earlier release may have given a star. */
  read(): Stored {
    this.stored = { ...this.stored, family: this.family.read("family") };
    return this.stored;
  }

  /** Stores a reply's state, which has taken in what was `earlier`. */
  keep(next: Stored): void {
    const { earlier, stored } = this;
    const changed = KEYS.filter((key) => next[key] !== stored[key]);
    const write = (values: Stored) => {
      for (const key of changed) this.#store.write(key, values[key]);
    };
    // The earlier keys go first, to make room. If there is still none, they get it back.
    if (earlier) for (const key of KEYS) this.family.write(key, null);
    write(next);
    if (earlier && this.isUnkept) {
      write(stored);
      for (const key of KEYS) this.family.write(key, earlier[key]);
      write(next);
    }
    if (next.family !== stored.family) this.family.write("family", next.family);
    [this.stored, this.earlier] = [next, null];
  }

  /** Safari clears a site's storage after a week without a visit, unless it is asked not to. */
  askToPersist(): void {
    if (this.name && !hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist ||= Boolean(this.name);
  }
}
