// The small buttons: which are in sight, and which are under More.

import { all } from "./dom.js";

const ANYWHERE = ["learn", "puzzle", "rules", "sound", "read_aloud", "language"];
const IN_A_GAME = [...ANYWHERE, "new_game", "games", "open", "save", "flip", "resign"];
const WITH_DICE = [...IN_A_GAME, "redo", "review", "look_back", "players", "real_dice", "print"];
const IN_A_TURN = ["undo", "hint", "danger"];

/** Those in sight, and then all that can be used. @param {Reply} reply */
function offered({ scene, game }) {
  if (scene.lesson) return [["learn", "hint", "skip"], ANYWHERE];
  if (scene.trial)
    return [
      ["hint", "danger"],
      ["sound", "read_aloud"],
    ];
  const atEnd = ["undo", game.pgn ? "save" : "review", "new_game"];
  return [scene.is_over ? atEnd : IN_A_TURN, [...IN_A_TURN, ...(game.pgn ? IN_A_GAME : WITH_DICE)]];
}

/** @param {import("./board.js").Board} board */
export function drawTools({ root, reply, scene, child, layers, panel, file }) {
  const [own, others] = offered(reply);
  const inSight = ["who", ...own, "more"];
  /** @type {Record<string, unknown>} */
  const isUseless = { games: !reply.game.has_others && !file, read_aloud: !window.speechSynthesis };
  /** @type {Record<string, boolean>} */
  const isIdle = {
    undo: !scene.can_undo && panel.faces.length === 0,
    redo: !scene.can_redo,
    resign: scene.is_over,
    hint: !["move", "pick", "aim", "place", "again"].includes(scene.task),
  };
  /** @type {Record<string, boolean>} */
  const isPressed = {
    danger: Boolean(scene.danger),
    real_dice: scene.real_dice,
    sound: !child.choices.is_muted,
    read_aloud: child.choices.is_read_aloud,
  };
  for (const tool of all(root, ".xds-tools button")) {
    const name = String(tool.dataset.command);
    tool.hidden = ![...inSight, ...others].includes(name) || Boolean(isUseless[name]);
    tool.classList.toggle("xds-folded", !inSight.includes(name));
    tool.classList.toggle("xds-idle", Boolean(isIdle[name]));
    if (name in isPressed) tool.setAttribute("aria-pressed", String(isPressed[name]));
    if (name === "more") tool.setAttribute("aria-expanded", String(layers.has("more")));
  }
}
