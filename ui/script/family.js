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
  isDamaged = false;
  /** Who is learning here, whomever another board or tab chooses. @type {string | undefined} */
  learnerId;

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
    this.isDamaged = children.length !== kept?.children?.length;
    if (children.length === 0) children.push({ id: "0", name: "", done: [] });
    const own = children.findIndex((/** @type {Child} */ it) => it.id === this.learnerId);
    const learner = [own, kept?.learner].find((it) => Number.isInteger(it) && children[it]) ?? 0;
    this.learnerId = children[learner].id;
    return { pace: "calm", is_muted: false, is_read_aloud: false, ...kept, children, learner };
  }

  /** @param {(family: Family, learner: Child) => void} change */
  change(change) {
    const family = this.read();
    // Stars that could not be read are set aside, and not overwritten.
    const damaged = this.isDamaged && this.store.read("family");
    if (damaged) this.store.write("damaged-family", damaged);
    change(family, family.children[family.learner]);
    this.learnerId = family.children[family.learner]?.id;
    this.store.write("family", JSON.stringify(family));
  }
}
