// Says a sentence aloud, for a child who cannot read yet.

import { part } from "./dom.js";

export class Voice {
  said = "";

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.redraw = () => board.draw();
  }

  /**
   * Finds a voice on the device itself, since the others send the sentence over the network. It
   * looks only while Read aloud is on, because Firefox shows a warning if it has no voice.
   */
  find() {
    if (!this.board.family.read().is_read_aloud || !globalThis.speechSynthesis) return undefined;
    // The list may be empty at first.
    speechSynthesis.addEventListener("voiceschanged", this.redraw, { once: true });
    const own = speechSynthesis.getVoices().filter((it) => it.localService);
    /** Android writes "pt_BR". @param {string} start */
    const speaking = (start) => own.find((it) => it.lang.replace("_", "-").startsWith(start));
    const { language } = this.board.scene;
    return speaking(language) ?? speaking(language.slice(0, 2));
  }

  /** Says the scene's most important sentence, and stops the last one. It never repeats `said`. */
  follow() {
    const [{ scene, root, isHeard }, voice] = [this.board, this.find()];
    const { refusal, lesson, advice, status, task } = scene;
    const latest = refusal ?? lesson?.say ?? (advice || (task === "wait" ? "" : status));
    const isWanted = isHeard && !this.board.family.read().is_muted && !part(root, "game").inert;
    const text = voice && isWanted ? latest : "";
    if (text === this.said) return;
    this.said = text;
    speechSynthesis.cancel();
    const manner = { voice, lang: voice?.lang, rate: 0.9 };
    if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  }
}
