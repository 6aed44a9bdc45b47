// The pause before each step that the board makes by itself, in which a person can follow the game.

/**
 * By pace, the milliseconds before the computer's step (`wait`), and before each kind of step in
 * which a person has no choice. A kind that a pace does not list is left to the person.
 * @type {Record<Pace, Partial<Record<Offer, number>>>}
 */
const PACES = {
  calm: { wait: 800 },
  quick: { wait: 400, move: 700, pass: 1400 },
  fastest: { wait: 250, move: 450, pass: 800, roll: 300 },
};

export class Pause {
  /** The step that is timed or under way. */
  step = "";
  timer = 0;

  /** @param {import("./line.js").Line} line */
  constructor(line) {
    this.line = line;
  }

  /**
   * Starts the timer for the automatic step that follows this scene. Without such a step, or
   * without a scene, it stops the timer. It does not restart the timer for the same step, so
   * tapping cannot delay the computer.
   *
   * @param {Scene} [scene]
   * @param {Pace} [pace]
   */
  time(scene, pace = "calm") {
    const kind = scene?.task === "wait" ? "wait" : scene?.forced;
    const pause = kind && PACES[pace][kind];
    const step = scene && pause ? `${scene.revision} ${scene.steps} ${kind}` : "";
    if (step === this.step) return;
    this.step = step;
    clearTimeout(this.timer);
    const command = kind === "wait" ? "advance" : "forced";
    if (scene && pause)
      this.timer = setTimeout(() => this.line.send(command, scene.revision), pause);
  }
}
