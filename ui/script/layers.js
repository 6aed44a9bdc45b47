// What lies over the game, in the order in which it was opened. Esc and Back close the top layer.

import { all, focused, focusFirst, isShown, part } from "./dom.js";

/**
 * A mode only changes the panel. Any other layer is a screen that covers the whole game.
 * @typedef {"more" | "review" | "trial" | "lesson"} Mode
 */
/** @typedef {Mode | "form" | "rules" | "games" | "lessons" | "children" | "question"} Layer */

export class Layers {
  /** @type {{name: Layer, opener: Element | null}[]} */
  stack = [];

  /** @param {HTMLElement} root @param {(closed?: Layer) => void} onChange */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
  }

  get top() {
    return this.stack.at(-1)?.name;
  }

  /** @param {Layer} name */
  has(name) {
    return this.stack.some((it) => it.name === name);
  }

  /** @param {Layer} name @param {...string} first Selectors for the element that gets the focus. */
  open(name, ...first) {
    if (!this.has(name)) this.stack.push({ name, opener: focused(this.root) });
    this.draw();
    this.onChange();
    focusFirst(this.root, ...first);
  }

  /** Closes a layer and all above it, and gives the focus back. @param {Layer} [name] */
  close(name = this.top) {
    while (name && this.has(name)) {
      const [{ name: closed, opener }] = this.stack.splice(-1);
      this.draw();
      this.onChange(closed);
      if (opener instanceof HTMLElement && this.root.contains(opener) && isShown(opener)) {
        opener.focus();
      }
    }
  }

  closeAll() {
    this.close(this.stack[0]?.name);
  }

  draw() {
    this.root.dataset.layers = this.stack.map((it) => it.name).join(" ");
    const screens = all(this.root, ".xds-screen");
    for (const screen of screens) screen.hidden = screen.dataset.layer !== this.top;
    part(this.root, "game").inert = screens.some((it) => !it.hidden);
  }
}
