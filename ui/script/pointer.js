// The mouse and the finger: double clicks, and dragging a piece.

/** @typedef {import("./stage.js").Stage} Stage */

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 16;
const DRAG_PX = 10;

/**
 * A double click counts once. Its second half would put a piece down again, undo twice, or press
 * whatever has taken the button's place. Only on the timeline does every quick click count.
 *
 * @param {HTMLElement} root
 */
export function ignoreDoubleClicks(root) {
  let first = { clientX: 0, clientY: 0, timeStamp: -Infinity, isOnTimeline: false };
  let [isSecond, isByFinger] = [false, false];
  /** @param {PointerEvent} event */
  const notice = ({ clientX, clientY, timeStamp, pointerType, target }) => {
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_CLICK_PX;
    const isOnTimeline = Boolean(/** @type {Element} */ (target).closest(".xds-timeline"));
    isSecond = isNear && timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    isSecond &&= !(isOnTimeline && first.isOnTimeline);
    isByFinger = pointerType === "touch";
    if (!isSecond) first = { clientX, clientY, timeStamp, isOnTimeline };
  };
  /** `detail` counts a mouse's clicks, and is 0 for a key. @param {MouseEvent} event */
  const swallow = (event) => {
    if (!isSecond || event.detail < (isByFinger ? 1 : 2)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("pointerdown", notice, true);
  root.addEventListener("click", swallow, true);
}

/**
 * Follows a piece from where it was pressed, if it turns out to be dragged.
 *
 * @param {Stage} stage
 * @param {PointerEvent} start
 * @param {{lift: () => void, drop: (square: string) => void}} report
 */
export function followDrag(stage, start, { lift, drop }) {
  const from = /** @type {HTMLButtonElement} */ (start.target).value;
  const listening = new AbortController();
  const { signal } = listening;
  let [isLifted, isCancelled] = [false, false];
  const end = () => {
    stage.shift(from, 0, 0);
    // Stop listening only after the click that follows a drag, so that `swallow` drops that click.
    setTimeout(() => listening.abort());
  };
  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY }) => {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (isCancelled || (!isLifted && Math.hypot(x, y) < DRAG_PX)) return;
    if (!isLifted) lift();
    isLifted = true;
    stage.shift(from, x, y);
  };
  /** @param {PointerEvent} event */
  const release = ({ clientX, clientY }) => {
    const to = stage.squareAt(clientX, clientY);
    if (isLifted && !isCancelled && to && to !== from) drop(to);
    removeEventListener("pointermove", move);
    end();
  };
  /** @param {MouseEvent} event */
  const swallow = (event) => isLifted && event.stopPropagation();
  /** @param {KeyboardEvent} event */
  const cancel = ({ key }) => (isCancelled ||= key === "Escape");
  addEventListener("keydown", cancel, { signal, capture: true });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal, once: true });
  addEventListener("pointercancel", end, { signal });
  addEventListener("click", swallow, { signal, capture: true });
}
