// The keyboard: which keys are the board's, and where the focus goes next.

import { focusFirst } from "./dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Whether the board takes this key. Shift+Enter, Ctrl+S and the like are left to the host. A plain
 * letter is not, because in JupyterLab "x" would cut the board's cell.
 * @param {KeyboardEvent} event
 */
export function isBoardsKey({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  return !(ctrlKey || altKey || metaKey || (shiftKey && key === "Enter") || /^F\d/.test(key));
}

/**
 * Moves the focus to the next square in the direction of an arrow key.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} squares
 */
export function walkSquares(event, squares) {
  const step = ARROW_KEYS[event.key];
  const at = squares.indexOf(/** @type {HTMLElement} */ (event.target));
  if (!step || at < 0) return;
  /** @param {number} line */
  const inside = (line) => Math.min(7, Math.max(0, line));
  squares[inside((at >> 3) + step[1]) * 8 + inside((at % 8) + step[0])].focus();
  event.preventDefault();
}

/** Focuses whatever is to be pressed next. @param {HTMLElement} root */
export function focusNext(root) {
  const isMoving = root.dataset.task === "move" || root.dataset.task === "pick";
  const squares = [
    ".xds-promotions button",
    ".xds-hinted.xds-target",
    isMoving ? ".xds-movable" : ".xds-target",
  ];
  const controls = [".xds-faces button", ".xds-main", ".xds-squares [tabindex='0']"];
  focusFirst(root, "[role=dialog]", ".xds-moments", ...squares, ...controls);
}
