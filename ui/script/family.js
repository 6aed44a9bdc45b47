// What a device remembers of the people who use it: each child's progress, and their choices.

import { attempt } from "./store.js";

/**
 * `done` has the ids of the child's finished lessons, the latest last.
 * @typedef {{id: string, name: string, done: string[]}} Child
 */

/**
 * Browsers keep this between releases, so fields may be added but never changed or removed.
 * @typedef {object} Family
 * @property {Child[]} children At least one.
 * @property {number} learner The index in `children` of the child who is learning now.
 * @property {string} pace
 * @property {boolean} is_muted
 * @property {boolean} is_read_aloud
 */

export class FamilyBook {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** It is read afresh each time, since another board may have changed it. @returns {Family} */
  read() {
    const kept = attempt(() => JSON.parse(this.store.read("family") ?? ""));
    /** @param {Child} [child] */
    const isWhole = (child) =>
      typeof child?.id === "string" && typeof child.name === "string" && Array.isArray(child.done);
    const children = Array.isArray(kept?.children) ? kept.children.filter(isWhole) : [];
    // The next change would overwrite the stars that could not be read.
    if (children.length !== kept?.children?.length && this.store.read("family")) {
      this.store.write("damaged-family", this.store.read("family"));
    }
    if (children.length === 0) children.push({ id: "0", name: "", done: [] });
    const learner = Number.isInteger(kept?.learner) && children[kept.learner] ? kept.learner : 0;
    return { pace: "calm", is_muted: false, is_read_aloud: false, ...kept, children, learner };
  }

  /** @param {(family: Family, learner: Child) => void} change */
  change(change) {
    const family = this.read();
    change(family, family.children[family.learner]);
    this.store.write("family", JSON.stringify(family));
  }
}
