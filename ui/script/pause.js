// The pause before each step of the computer's, in which a person can follow the game.

const PAUSE_MS = 800;

export class Pause {
  /** The step that is timed or under way. */
  step = "";
  timer = 0;

  /** @param {(revision: number) => void} advance */
  constructor(advance) {
    this.advance = advance;
  }

  /**
   * Times the step that follows a scene, or none. Timing the same step again changes nothing, so
   * that no tapping can hold the computer up.
   *
   * @param {Scene} [scene]
   */
  time(scene) {
    const step = scene ? `${scene.revision} ${scene.steps}` : "";
    if (step === this.step) return;
    this.step = step;
    clearTimeout(this.timer);
    if (scene) this.timer = setTimeout(() => this.advance(scene.revision), PAUSE_MS);
  }
}
