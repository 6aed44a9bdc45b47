// Says a sentence aloud, for a child who cannot read yet.

import { part } from "./dom.js";
import { readFamily } from "./family.js";

export class Voice {
  said = "";

  /** Only a voice on the device will do: the others send the sentence over the network. @param {string} language */
  find(language) {
    const own = globalThis.speechSynthesis?.getVoices().filter((it) => it.localService) ?? [];
    /** Android writes "pt_BR". @param {string} start */
    const speaking = (start) => own.find((it) => it.lang.replace("_", "-").startsWith(start));
    return speaking(language) ?? speaking(language.slice(0, 2));
  }

  /** Says what most needs saying, if the family has asked for that. @param {import("./board.js").Board} board */
  follow({ scene, root, isHeard }) {
    const { refusal, lesson, advice, status, task, language } = scene;
    const isWanted = isHeard && !part(root, "game").inert && readFamily().is_read_aloud;
    const text = refusal ?? lesson?.say ?? (advice || (task === "wait" ? "" : status));
    this.say(isWanted ? text : "", language);
  }

  /** Stops the last sentence for this one, unless they are the same. @param {string} text @param {string} language */
  say(text, language) {
    const voice = this.find(language);
    if (text === this.said || !voice) return;
    this.said = text;
    speechSynthesis.cancel();
    const manner = { voice, lang: voice.lang, rate: 0.9 };
    if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  }
}
