// The screen that starts a game, or changes the players of this one.

import { all, element, part } from "./dom.js";
import { SIDES, Words } from "./words.js";

/** The ranks on which a start has pieces. */
const HOME_RANKS = [8, 7, 2, 1];

export class Form {
  /** @type {Catalog | undefined} */
  catalog;
  words = new Words("en");

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.family = board.family;
    this.form = /** @type {HTMLFormElement} */ (all(board.root, "form")[0]);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      board.submit(false);
    });
    all(this.form, "[data-group=side]")[0].addEventListener("change", () => this.carryName());
    all(this.form, "[data-group=start]")[0].addEventListener("change", () =>
      this.offerHandicap([]),
    );
    all(this.form, "[data-group=pace]")[0].addEventListener("change", () => {
      this.family.change((it) => (it.pace = this.field("pace").value));
      board.draw();
    });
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
   * Fills the form with the present game's choices.
   * @param {Scene} scene
   * @param {"play" | "go_on"} purpose
   * @param {Catalog} [catalog]
   */
  show({ heading, real_dice, rules, start, language }, purpose, catalog) {
    [this.catalog, this.words] = [catalog, new Words(language)];
    this.form.dataset.purpose = part(this.form, "go").dataset.word = purpose;
    const computer = SIDES.findLast((side) => !heading[side].is_person);
    this.field("opponent").value = computer ? "computer" : "people";
    if (computer) {
      // A bot, which is a host's own program, has no level, so no level is ticked.
      for (const it of this.ticked("level")) it.checked = false;
      this.field("level").value = String(heading[computer].level);
      this.field("side").value = computer === "white" ? "black" : "white";
    }
    for (const side of SIDES) this.field(side).value = heading[side].name ?? "";
    this.field("dice").value = real_dice ? "own_dice" : "screen_dice";
    for (const box of /** @type {HTMLInputElement[]} */ (all(this.form, "[name=rules]"))) {
      box.checked = rules.some((it) => it === box.value);
    }
    part(this.form, "house-rules").toggleAttribute("open", rules.length > 0);
    this.field("pace").value = this.family.read().pace;
    this.field("start").value = start.name;
    this.offerHandicap(start.without);
    part(this.form, "handicap").toggleAttribute("open", start.without.length > 0);
  }

  /**
   * Shows the chosen start's pieces as checkboxes, with which any but a king can be taken off.
   * @param {string[]} without The squares to tick.
   */
  offerHandicap(without) {
    const board = this.catalog?.starts[this.field("start").value] ?? {};
    const squares = HOME_RANKS.flatMap((rank) => Array.from("abcdefgh", (file) => file + rank));
    const labels = squares.map((square) => {
      const [label, piece] = [element("label", {}), board[square]];
      if (!piece || !this.catalog) return label;
      const [svg, name] = this.catalog.pieces[piece];
      const box = element("input", {
        type: "checkbox",
        name: "without",
        value: square,
        "aria-label": `${square}, ${this.words.pick(name)}`,
      });
      [box.checked, box.disabled] = [without.includes(square), piece.toUpperCase() === "K"];
      label.innerHTML = svg;
      label.prepend(box);
      return label;
    });
    all(this.form, ".xds-handicap div")[0].replaceChildren(...labels);
  }

  /**
   * When a person picks the other colour for a new game, their name moves to that colour's field.
   */
  carryName() {
    const isBlack = this.field("side").value === "black";
    const [own, other] = (isBlack ? ["black", "white"] : SIDES).map((it) => this.field(it));
    if (this.isForNewGame && !own.value) [own.value, other.value] = [other.value, ""];
  }

  read() {
    /** @param {Color} side */
    const isPerson = (side) =>
      this.field("opponent").value === "people" || this.field("side").value === side;
    const players = {
      names: SIDES.map((side) => (isPerson(side) ? this.field(side).value : "")),
      levels: SIDES.map((side) => (isPerson(side) ? null : Number(this.field("level").value))),
      keeps_bot: this.ticked("level").length === 0,
      real_dice: this.field("dice").value === "own_dice",
    };
    const rules = this.ticked("rules").map((it) => it.value);
    const without = this.ticked("without").map((it) => it.value);
    return { players, rules: rules.join(","), start: { name: this.field("start").value, without } };
  }
}
