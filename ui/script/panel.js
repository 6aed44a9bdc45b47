// What stands beside the board: the dice, what to do next, the notes and the controls.

import { all, animate, element, fill, part, write } from "./dom.js";
import { face, way } from "./icons.js";

/** @typedef {import("./words.js").Words} Words */

/** What the large button does, by the scene's task. @type {Partial<Record<Offer, string>>} */
const MAIN_COMMANDS = {
  roll: "roll",
  pass: "pass",
  resume: "play_on",
  return: "last",
  over: "play_again",
  go_further: "go_further",
  again: "again",
  play: "lesson_game",
};

export class Panel {
  /** The faces that are pressed so far, by row. @type {number[]} */
  faces = [];
  drawnDice = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.rows = all(root, ".xds-faces div");
    this.slider = /** @type {HTMLInputElement} */ (all(root, ".xds-timeline input")[0]);
  }

  /**
   * @param {Scene} scene
   * @param {Words} words
   * @param {Catalog | undefined} catalog
   * @param {string} title Shown in place of the turn's number, unless it is empty.
   */
  drawThrow(scene, words, catalog, title) {
    const { dice, sum, turn, rules } = scene;
    const shown = part(this.root, "dice");
    const faces = dice ?? (sum ? [] : [0, 0]);
    const allowed = catalog?.throws.find((it) => it.sum === scene.to_use);
    const markup = `${faces.map(face).join("")}<b>${sum === null ? "" : Number(sum)}</b>${allowed ? way(allowed) : ""}`;
    if (markup !== this.drawnDice) shown.innerHTML = this.drawnDice = markup;
    shown.classList.toggle("xds-spent", scene.is_spent);
    shown.dataset.side = scene.thrower;

    const house = rules
      .map((it) => words.say(/** @type {import("./words.js").Word} */ (`short ${it}`)))
      .join(", ");
    const facts = [turn && words.say("turn", turn), house && `${words.say("house")}: ${house}`];
    if (scene.start.without.length > 0) facts.push(words.say("with_handicap"));
    write(part(this.root, "turn"), title || facts.filter(Boolean).join(" · "));
    write(part(this.root, "status"), scene.status);
    const lines = scene.log.map((line) => element("div", {}, line));
    fill(part(this.root, "log"), lines);
  }

  tumbleDice() {
    for (const die of all(this.root, ".xds-dice .xds-die")) {
      animate(die, { rotate: ["-300deg", "0deg"], scale: [0.4, 1.15, 1] }, 400);
    }
  }

  shakeNote() {
    animate(part(this.root, "note"), { translate: ["-5px", "5px", "-3px", "0"] }, 250);
  }

  /** @type {(scene: Scene, words: Words, hasReview: boolean) => void} */
  drawControls(scene, words, hasReview) {
    const main = part(this.root, "main");
    const command = scene.trial ? "end_trial" : MAIN_COMMANDS[scene.task];
    write(main, words.say(scene.trial ? (hasReview ? "to_review" : "return") : scene.task));
    if (command) main.dataset.command = command;
    else delete main.dataset.command;
    // A button that is really disabled would lose the focus.
    main.setAttribute("aria-disabled", String(!command));
    this.rows.forEach((row, at) => {
      for (const [index, button] of [...row.children].entries()) {
        button.setAttribute("aria-pressed", String(index + 1 === this.faces[at]));
      }
    });
    this.slider.max = String(scene.steps);
  }

  /**
   * @param {Scene} scene
   * @param {Words} words
   * @param {(string | false)[]} problems The board's own, which come before the scene's.
   * @param {string | false} remark
   */
  drawNotes(scene, words, problems, remark) {
    const { refusal, advice, mistake, danger, task } = scene;
    const isAnyInDanger = Object.values(scene.squares).some((it) => it.danger);
    const legend = danger && task !== "over" && !scene.trial && !mistake;
    const isComputers = scene.side && !scene.heading[scene.side].is_person;
    const [problem] = [...problems, refusal].filter(Boolean);
    const notes = {
      refused: [problem, mistake && words.say("mistake", words.pick(mistake))],
      plain: [
        !problem && task === "enter" && isComputers && words.say("enter_for_computer"),
        !problem && advice,
        !problem && !advice && legend && words.say(isAnyInDanger ? "legend" : `${danger}_is_safe`),
        remark,
        !problem && task === "enter" && !isComputers && !scene.sum && words.say("enter"),
      ],
      said: [scene.lesson?.say],
    };
    const paragraphs = Object.entries(notes).flatMap(([kind, texts]) =>
      texts.filter(Boolean).map((text) => element("p", { class: `xds-${kind}` }, text)),
    );
    paragraphs.at(-1)?.insertAdjacentHTML("afterbegin", scene.lesson?.figure ?? "");
    fill(part(this.root, "note"), paragraphs);
  }

  /**
   * Notes the face that was pressed for one die. Once both dice have one, returns the two faces.
   * @param {HTMLButtonElement} button
   */
  pressFace(button) {
    const row = this.rows.findIndex((it) => it.contains(button));
    this.faces[row] = Number(button.value);
    return this.faces[1 - row] ? this.faces.splice(0) : undefined;
  }
}
