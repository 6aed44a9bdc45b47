// The screen that starts a game, or changes the players of this one.

import { all, part } from "./dom.js";
import { SIDES } from "./words.js";

export class Form {
  /** @param {HTMLElement} root @param {() => void} onSubmit */
  constructor(root, onSubmit) {
    this.form = /** @type {HTMLFormElement} */ (all(root, "form")[0]);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
    all(this.form, "[data-group=side]")[0].addEventListener("change", () => this.carryName());
    this.field("level").value = "1";
    this.field("side").value = "white";
  }

  get isForNewGame() {
    return this.form.dataset.purpose === "play";
  }

  /** A text field, or a group of radio buttons. @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @param {string} name */
  ticked(name) {
    return /** @type {HTMLInputElement[]} */ (all(this.form, `[name=${name}]:checked`));
  }

  /**
   * Starts from the present game's choices.
   * @param {Scene} scene
   * @param {"play" | "go_on"} purpose
   */
  show({ heading, real_dice, rules }, purpose) {
    this.form.dataset.purpose = part(this.form, "go").dataset.word = purpose;
    const computer = SIDES.findLast((side) => heading[side].level !== null);
    this.field("opponent").value = computer ? "computer" : "people";
    if (computer) {
      this.field("level").value = String(heading[computer].level);
      // A host's own program has no level.
      if (heading[computer].is_bot) this.ticked("level")[0].checked = false;
      this.field("side").value = computer === "white" ? "black" : "white";
    }
    for (const side of SIDES) this.field(side).value = heading[side].name ?? "";
    this.field("dice").value = real_dice ? "own_dice" : "screen_dice";
    for (const box of /** @type {HTMLInputElement[]} */ (all(this.form, "[name=rules]"))) {
      box.checked = rules.some((it) => it === box.value);
    }
    all(this.form, "details")[0].toggleAttribute("open", rules.length > 0);
  }

  /** Whoever takes the other pieces for a new game keeps their name. */
  carryName() {
    const isBlack = this.field("side").value === "black";
    const [own, other] = (isBlack ? ["black", "white"] : SIDES).map((it) => this.field(it));
    if (this.isForNewGame && !own.value) [own.value, other.value] = [other.value, ""];
  }

  read() {
    /** @param {Side} side */
    const isPerson = (side) =>
      this.field("opponent").value === "people" || this.field("side").value === side;
    const players = {
      names: SIDES.map((side) => (isPerson(side) ? this.field(side).value : "")),
      levels: SIDES.map((side) => (isPerson(side) ? null : Number(this.field("level").value))),
      real_dice: this.field("dice").value === "own_dice",
    };
    const rules = this.ticked("rules").map((it) => it.value);
    return { players, rules: rules.join(",") };
  }
}
