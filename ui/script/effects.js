// What is drawn over the board for a moment. `6-effects.css` animates it, unless the system asks
// for reduced motion.

import { animate, element, part } from "./dom.js";
import { playSound } from "./sound.js";

const SHOWN_MS = { square: 900, banner: 1800 };
const CONFETTI = 36;

/**
 * Gives what has just happened its motion and its sound.
 * @type {(board: import("./board.js").Board, cues: Cue[], wasDragged: boolean) => void}
 */
export function perform(board, cues, wasDragged) {
  for (const cue of cues) {
    if (cue.kind === "move" && !wasDragged) board.stage.slide(cue.from, cue.square);
    showEffect(board, cue);
  }
  if (board.isHeard && !board.child.choices.is_muted) playSound(cues);
}

/** @param {import("./board.js").Board} board @param {Cue} cue */
function showEffect({ root, stage, panel, catalog, words }, cue) {
  const layer = part(root, "effects");
  const [drawing, called] = ("piece" in cue && catalog?.pieces[cue.piece]) || [];
  /** @type {(name: string, figure?: string) => HTMLElement} */
  const add = (name, figure = "") => {
    const effect = layer.appendChild(element("div", { class: `xds-${name}` }));
    const at = stage.squares.findIndex((it) => "square" in cue && it.value === cue.square);
    effect.innerHTML = figure;
    if (at >= 0) effect.style.gridArea = `${1 + (at >> 3)} / ${1 + (at % 8)}`;
    setTimeout(() => effect.remove(), at >= 0 ? SHOWN_MS.square : SHOWN_MS.banner);
    return effect;
  };
  /** @type {(text: string, figure?: string) => void} */
  const banner = (text, figure = "<i></i>") => {
    layer.querySelector(".xds-banner")?.remove();
    add("banner", figure).append(element("b", {}, text));
  };

  if (cue.kind === "throw") panel.tumbleDice();
  if (cue.kind === "capture") add("burst", drawing);
  if (cue.kind === "place") add("glow");
  if (cue.kind === "solved") animate(part(root, "said"), { scale: [0.6, 1.06, 1] }, 400);
  if (cue.kind === "missed") panel.shakeNote();
  if (cue.kind === "arrival") banner(words.say("promotion"));
  if (cue.kind === "promotion" && called) banner(`${words.pick(called)}!`, drawing);
  if (cue.kind === "win") {
    banner(words.say("victory"));
    const pieces = Array.from({ length: CONFETTI }, (_, at) => `<i style="--at: ${at}"></i>`);
    add("confetti", pieces.join(""));
  }
}
