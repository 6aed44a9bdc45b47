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
    this.form = /** @type {HTMLFormElement} */ (all(board.root, "form")[0]);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      board.submit(false);
    });
    /** @type {(group: string, work: () => void) => void} */
    const onChange = (group, work) =>
      all(this.form, `[data-group=${group}]`)[0].addEventListener("change", work);
    onChange("side", () => this.isForNewGame && this.changeSides());
    onChange("start", () => this.offerHandicap([]));
    onChange("pace", () =>
      board.choose(() => ({ pace: /** @type {Pace} */ (this.field("pace").value) })),
    );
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
   * Fills the form with the present game's choices, except a handicap, which is for one game.
   * @param {import("./board.js").Board} board
   * @param {"play" | "go_on"} purpose
   */
  show({ scene, reply, child, catalog, words }, purpose) {
    const { heading, real_dice, rules, start } = scene;
    [this.catalog, this.words] = [catalog, words];
    this.form.dataset.purpose = part(this.form, "go").dataset.word = purpose;
    const computer = SIDES.findLast((side) => !heading[side].is_person);
    const isBlack = computer ? computer === "white" : heading.black.name === child.name;
    this.field("opponent").value = computer ? "computer" : "people";
    this.field("side").value = isBlack ? "black" : "white";
    // A lesson's level is not the child's own. A bot, which is a host's program, has none to tick.
    const hasLevel = computer && !(this.isForNewGame && reply.game.lesson);
    for (const it of this.ticked("level")) it.checked = false;
    this.field("level").value =
      `${hasLevel ? heading[computer].level : (child.choices.level ?? 1)}`;
    for (const side of SIDES) this.field(side).value = heading[side].name ?? "";
    this.field("dice").value = real_dice ? "own_dice" : "screen_dice";
    for (const box of /** @type {HTMLInputElement[]} */ (all(this.form, "[name=rules]"))) {
      box.checked = rules.some((it) => it === box.value);
    }
    part(this.form, "house-rules").toggleAttribute("open", rules.length > 0);
    this.field("pace").value = child.choices.pace;
    this.field("start").value = start.name;
    this.offerHandicap([]);
    part(this.form, "handicap").removeAttribute("open");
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

  /** The names and a handicap stay with their players. */
  changeSides() {
    const [white, black] = SIDES.map((it) => this.field(it));
    [white.value, black.value] = [black.value, white.value];
    this.offerHandicap(
      this.ticked("without").map(({ value }) => value[0] + (9 - Number(value[1]))),
    );
  }

  read() {
    /** @param {Color} side */
    const isPerson = (side) =>
      this.field("opponent").value === "people" || this.field("side").value === side;
    const players = {
      names: SIDES.map((side) => (isPerson(side) ? this.field(side).value : "")),
      side: this.field("side").value,
      levels: SIDES.map((side) => (isPerson(side) ? null : Number(this.field("level").value))),
      keeps_bot: this.ticked("level").length === 0,
      real_dice: this.field("dice").value === "own_dice",
    };
    const rules = this.ticked("rules").map((it) => it.value);
    const without = this.ticked("without").map((it) => it.value);
    return { players, rules: rules.join(","), start: { name: this.field("start").value, without } };
  }
}
