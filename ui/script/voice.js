// Tells what happens to whoever does not read it: through a screen reader, and by Read aloud.

import { all, element, part } from "./dom.js";
import { SIDES } from "./words.js";

/** How many sentences a screen reader can go back over. */
const KEPT = 12;

export class Voice {
  /** What is on show and has been told. @type {string[]} */
  told = [];
  /** @type {string[]} */
  alerts = [];
  /** The steps that the last reply took back. */
  undone = "";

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
    if (!this.board.child.choices.is_read_aloud || !globalThis.speechSynthesis) return undefined;
    // The list may be empty at first.
    speechSynthesis.addEventListener("voiceschanged", this.redraw, { once: true });
    const own = speechSynthesis.getVoices().filter((it) => it.localService);
    /** Android writes "pt_BR". @param {string} start */
    const speaking = (start) => own.find((it) => it.lang.replace("_", "-").startsWith(start));
    const { language } = this.board.scene;
    return speaking(language) ?? speaking(language.slice(0, 2));
  }

  /** Tells what is new: the step that was made, then the notes, and then what to do. */
  follow() {
    const { scene, root, reply, words } = this.board;
    // A screen reader tells of an alert by itself.
    const alerts = all(root, ".xds-screen:not([hidden]) [role=alert]").map((it) => it.textContent);
    for (const text of alerts) if (text && !this.alerts.includes(text)) this.say(text);
    this.alerts = alerts;
    if (part(root, "game").inert) return;
    const { cues, log, task, drawn, lesson, refusal } = scene;
    const moment = `${reply.playing} ${scene.revision} ${scene.steps}`;
    const step = cues.length > 0 && log[0];
    // The throw has said how to move.
    const isPlain = task === "wait" || lesson || (step && scene.to_use && task !== "pass");
    const notes = all(root, ".xds-note p").map((it) => it.textContent);
    const lines = [
      [this.undone && words.say("taken_back", this.undone), moment],
      [step, moment],
      ...[...notes, drawn].map((text) => [text, text === refusal && reply.id]),
      [!isPlain && scene.status, moment],
    ].filter(([text]) => text);
    const keys = lines.map((it) => `${it} ${Boolean(this.find())}`);
    const fresh = lines.filter((_, at) => !this.told.includes(keys[at])).map(([it]) => `${it}`);
    this.told = keys;
    if (fresh.length === 0) return;
    const news = part(root, "news");
    news.append(...fresh.map((text) => element("p", {}, text)));
    for (const old of [...news.children].slice(0, -KEPT)) old.remove();
    // Two computers play faster than it can speak.
    if (!SIDES.some((side) => scene.heading[side].is_person)) this.hush();
    for (const text of fresh) this.say(text);
  }

  /** It waits for what is being said, so that the computer's move is heard to its end. @param {string} text */
  say(text) {
    const voice = this.find();
    if (!voice || !this.board.isHeard || this.board.child.choices.is_muted) return;
    const manner = { voice, lang: voice.lang, rate: 0.9 };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  }

  hush() {
    if (this.find()) speechSynthesis.cancel();
  }
}
