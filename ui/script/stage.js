// The board: the core's picture under a button for each square, and each side's name and trays.

import { all, animate, part, write } from "./dom.js";
import { animal } from "./faces.js";
import { SIDES } from "./words.js";

/** @typedef {import("./words.js").Words} Words */

/**
 * The picture is cropped to the squares and their labels, which are to the left and below. These
 * are the margins that it keeps, in the picture's units; `both` is two opposite margins together.
 */
const LABELS = { left: 22, top: 2, both: 25 };

export class Stage {
  /** The picture's own coordinates of each square. @type {Record<string, number[]>} */
  corners = {};
  squareSize = 1;
  drawn = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.picture = part(root, "picture");
    this.squares = /** @type {HTMLButtonElement[]} */ (all(root, ".xds-squares button"));
    this.squares[56].tabIndex = 0;
    part(root, "squares").addEventListener("focusin", ({ target }) => {
      for (const square of this.squares) square.tabIndex = square === target ? 0 : -1;
    });
  }

  /** @param {Scene} scene @param {Words} words @param {string} svg */
  draw(scene, words, svg) {
    if (svg !== this.drawn) this.place(svg);
    const marks = /** @type {(keyof Marks)[]} */ (Object.keys(scene.marks));
    for (const button of this.squares) {
      const { piece, danger } = scene.squares[button.value];
      const own = marks.filter((mark) => scene.marks[mark].includes(button.value));
      const label = [button.value, piece, ...own.map((mark) => words.say(mark))];
      if (danger) label.push(words.say("reach", danger));
      button.className = own.map((mark) => `xds-${mark}`).join(" ");
      button.toggleAttribute("data-piece", Boolean(piece));
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
    all(this.root, ".xds-side").forEach((strip, isBottom) => {
      const index = Number((scene.bottom === "black") === Boolean(isBottom));
      const { level } = scene.heading[SIDES[index]];
      write(all(strip, "b")[0], words.name(scene.heading, SIDES[index]));
      all(strip, "span")[0].innerHTML = level === null ? "" : animal(level);
      strip.classList.toggle("xds-acting", scene.side === SIDES[index]);
      for (const [at, tray] of all(strip, ".xds-tray").entries()) {
        tray.innerHTML = scene.trays[index][at];
      }
    });
  }

  /** Shows a picture, and lays the buttons over its squares. @param {string} svg */
  place(svg) {
    // The core has escaped the players' names.
    this.picture.innerHTML = this.drawn = svg;
    const rects = all(this.picture, "[data-square]");
    /** @type {(rect: Element, ...names: string[]) => number[]} */
    const measure = (rect, ...names) => names.map((name) => Number(rect.getAttribute(name)));
    const [x, y, size] = measure(rects[0], "x", "y", "width");
    const [left, top, whole] = [x - LABELS.left, y - LABELS.top, 8 * size + LABELS.both];
    this.picture.children[0].setAttribute("viewBox", `${left} ${top} ${whole} ${whole}`);
    this.picture.children[0].removeAttribute("height");
    this.squareSize = size;
    rects.forEach((rect, at) => {
      const name = String(rect.dataset.square);
      this.squares[at].value = name;
      this.corners[name] = measure(rect, "x", "y");
    });
    const percent = [LABELS.left, LABELS.top, 8 * size].map((it) => `${(100 * it) / whole}%`);
    Object.assign(part(this.root, "squares").style, {
      left: percent[0],
      top: percent[1],
      width: percent[2],
      height: percent[2],
    });
  }

  /** @param {string} from @param {string} to */
  slide(from, to) {
    const [x, y] = this.corners[from].map((it, at) => it - this.corners[to][at]);
    animate(this.pieceOn(to), { translate: [`${x}px ${y}px`, "0 0"] }, 300);
  }

  /**
   * Holds a piece so many pixels off its square.
   * @type {(square: string, x: number, y: number) => void}
   */
  shift(square, x, y) {
    const scale = this.squareSize / this.squares[0].getBoundingClientRect().width;
    const piece = this.pieceOn(square);
    piece?.parentNode?.append(piece);
    piece?.style.setProperty("translate", `${scale * x}px ${scale * y}px`);
  }

  /** @param {string} square @returns {HTMLElement | null} */
  pieceOn(square) {
    return this.picture.querySelector(
      `[transform^="translate(${this.corners[square].join(" ")})"]`,
    );
  }

  /** @param {number} x @param {number} y */
  squareAt(x, y) {
    const under = /** @type {Document} */ (this.root.getRootNode()).elementFromPoint(x, y);
    return this.squares.find((it) => it === under)?.value;
  }
}
