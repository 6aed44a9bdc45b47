// Turns the browser's events into what the board does.

import { actionsOf } from "./actions.js";
import { part } from "./dom.js";
import { isBoardsKey, walkSquares } from "./keys.js";
import { followDrag, ignoreDoubleClicks } from "./pointer.js";
import { wakeSound } from "./sound.js";

/** @param {import("./board.js").Board} board */
export function listen(board) {
  const { root, layers, panel, stage, chooser } = board;
  const actions = actionsOf(board);
  ignoreDoubleClicks(root);
  root.addEventListener("click", () => board.child.choices.is_muted || wakeSound(), true);
  panel.slider.addEventListener("input", () => board.lookAt(panel.slider.valueAsNumber));
  chooser.addEventListener("change", () => board.openFile(chooser.files?.[0]));

  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = /** @type {HTMLButtonElement | null} */ (target.closest("button[data-command]"));
    const command = button?.dataset.command;
    [board.isByKeyboard, board.isUsed] = [event.detail === 0, true];
    board.voice.hush();
    // A tap on a sentence says it again.
    const sentence = target.closest(".xds-talk p, .xds-log div, .xds-status")?.textContent;
    if (sentence) board.voice.say(sentence);
    // Scroll an opened <details> into view, or its contents could lie out of sight.
    const details = target.closest("summary")?.parentElement;
    if (details) setTimeout(() => details.scrollIntoView({ block: "nearest" }));
    if (command !== "more") layers.close("more");
    if (!button || !command) return;
    if (command in actions) actions[command](button);
    else board.send(command);
  });

  // Read aloud names what the keyboard reaches, so that a game can be played without looking.
  root.addEventListener("focusin", (event) => {
    const target = /** @type {Element} */ (event.target);
    const control =
      target.matches(":is(button, input, summary):focus-visible") &&
      (target.closest("label") ?? target);
    if (control) board.voice.say(target.getAttribute("aria-label") ?? `${control.textContent}`);
  });

  root.addEventListener("keydown", (event) => {
    if (!isBoardsKey(event)) return;
    event.stopPropagation();
    board.isUsed = true;
    board.voice.hush();
    walkSquares(event, stage.squares);
    const isOnTimeline = part(root, "timeline").contains(/** @type {Node} */ (event.target));
    // Ignore a held Enter. It would play step after step, as the focus moves to what comes next.
    if (event.repeat && event.key === "Enter" && !isOnTimeline) event.preventDefault();
    if (event.key !== "Escape") return;
    board.isByKeyboard = true;
    panel.faces = [];
    if (layers.top === "lesson" && ["aim", "choose"].includes(board.scene.task))
      board.send("put_down");
    else if (layers.top) layers.close();
    else if (board.scene.step < board.scene.steps) board.send("look_at", null);
    else board.send("put_down");
  });

  // A drag is two touches: one where it starts, and one where it ends.
  part(root, "squares").addEventListener("pointerdown", (start) => {
    const from = /** @type {HTMLButtonElement} */ (start.target).value;
    if (start.button !== 0 || !board.scene.squares[from]?.is_yours || board.isReviewShown()) return;
    followDrag(stage, start, {
      lift() {
        board.send("put_down");
        board.send("touch", from);
      },
      drop(to) {
        board.send("touch", to);
        board.dropId = board.line.lastId;
      },
    });
  });
}
