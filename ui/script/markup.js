// All of the board's elements, without their words. `actions.js` says what the buttons do.

import { animal } from "./faces.js";
import { ARROWS, face, icon, TOOLS } from "./icons.js";
import { LEVELS, SIDES } from "./words.js";

/** @typedef {import("./words.js").Word} Word */

/** The named starts, each with the piece that stands for it. */
const STARTS = {
  pawns: "P",
  kings: "K",
  rooks: "R",
  bishops: "B",
  knights: "N",
  queens: "Q",
  chess: "k",
  real_chess: "n",
};

const WHO = `<button type="button" data-command="who">${icon(TOOLS.who)}<span></span></button>`;
const NAME = '<input class="xds-name" maxlength="20" autocomplete="off" data-label="child_name">';

export function markup() {
  return `
    <div class="xds-game">${stageMarkup()}${panelMarkup()}</div>
    ${screenMarkup("form", "players", formMarkup())}
    ${screenMarkup("rules", "how", rulesMarkup())}
    ${screenMarkup("lessons", "lessons", lessonsMarkup())}
    ${screenMarkup("games", "games", `${headerMarkup("games")}<div class="xds-list"></div>`)}
    ${screenMarkup("children", "who", childrenMarkup())}
    ${screenMarkup("question", "question", `<p role="alert"></p>${NAME}<div class="xds-row"></div>`)}
    <div class="xds-news" role="log"></div>
    <input class="xds-chooser" type="file" hidden>`;
}

/** @type {(tag: string, word: Word, more?: string) => string} */
function worded(tag, word, more = "") {
  return `<${tag} data-word="${word}" ${more}></${tag}>`;
}

/** @type {(word: Word, command?: string) => string} */
function wordedButton(word, command = word) {
  return worded("button", word, `type="button" data-command="${command}"`);
}

/** A place for a piece's drawing, which comes with the catalog. @param {string} piece */
function figure(piece) {
  return `<i data-figure="${piece}" aria-hidden="true"></i>`;
}

function stageMarkup() {
  /** @param {Word} name */
  const tray = (name) => `<div>${worded("small", name)}<div class="xds-tray"></div></div>`;
  const side = `<div class="xds-side">${tray("captured")}<span></span><b></b>${tray("reserve")}</div>`;
  return `
    <div class="xds-stage">
      ${side}
      <div class="xds-board">
        <div class="xds-picture"></div>
        <div class="xds-squares" role="group" data-label="board">
          ${'<button data-command="touch" tabindex="-1"></button>'.repeat(64)}
          <div class="xds-effects" aria-hidden="true"></div>
        </div>
      </div>
      ${side}
    </div>`;
}

function panelMarkup() {
  const tools = Object.entries(TOOLS).map(([name, path]) =>
    name === "who"
      ? WHO
      : `<button data-command="${name}">${icon(path)}<span data-word="${name}"></span></button>`,
  );
  const [first, previous, next, last] = Object.entries(ARROWS).map(
    ([name, path]) => `<button data-command="${name}" data-label="${name}">${icon(path)}</button>`,
  );
  const faces = [1, 2, 3, 4, 5, 6].map(
    (it) => `<button data-command="die" value="${it}" aria-label="${it}">${face(it)}</button>`,
  );
  const rows = [0, 1].map(
    (at) => `<div role="group" data-label="die${at}">${faces.join("")}</div>`,
  );
  const promotions = /** @type {const} */ (["Q", "R", "B", "N"]).map(
    (it) =>
      `<button data-command="promote" value="${it}" data-label="to ${it}">${figure(it)}</button>`,
  );
  return `
    <div class="xds-panel">
      <div class="xds-head">
        <div class="xds-dice"></div>
        <div class="xds-turn"></div>
        <div class="xds-status"></div>
      </div>
      <button class="xds-main"></button>
      <div class="xds-faces">${rows.join("")}</div>
      <div class="xds-row xds-promotions">${promotions.join("")}</div>
      <div class="xds-talk xds-scrolls">
        ${worded("button", "next_lesson", 'class="xds-invite" data-command="go_further"')}
        <div class="xds-note"></div>
        <div class="xds-log"></div>
      </div>
      <div class="xds-review" role="region" data-label="review">
        <div class="xds-row xds-tabs"></div>
        <div class="xds-moments xds-scrolls" tabindex="-1"></div>
        <div class="xds-row">
          ${WHO}${wordedButton("close", "back")}${wordedButton("print", "print_review")}
          ${wordedButton("save_review")}
        </div>
      </div>
      <div class="xds-toolbox"><div class="xds-tools">${tools.join("")}</div></div>
      <div class="xds-timeline">
        ${first}${previous}<input type="range" min="0" data-label="timeline">${next}${last}
      </div>
    </div>`;
}

/** @type {(layer: string, label: Word, inside: string) => string} */
function screenMarkup(layer, label, inside) {
  return `
    <div class="xds-screen" data-layer="${layer}" hidden>
      <section class="xds-${layer} xds-scrolls" role="dialog" data-label="${label}" tabindex="-1">
        <div class="xds-alert" role="alert"></div>${inside}
      </section>
    </div>`;
}

/** @param {Word} title */
function headerMarkup(title) {
  return `<header>${worded("h1", title)}${title === "who" ? "" : WHO}${wordedButton("back")}</header>`;
}

function formMarkup() {
  /** @type {(name: string, value: string | number, label: string) => string} */
  const radio = (name, value, label) =>
    `<label><input type="radio" name="${name}" value="${value}">${label}</label>`;
  /** @type {(word: Word, items: string[]) => string} */
  const group = (word, items) =>
    `<fieldset data-group="${word}">${worded("legend", word)}${items.join("")}</fieldset>`;
  /** @type {(name: Word, ...words: Word[]) => string} */
  const choice = (name, ...words) => {
    const radios = words.map((word) => radio(name, word, worded("span", word)));
    return group(name, radios);
  };
  const levels = LEVELS.map((word, level) =>
    radio("level", level, `${animal(level)}${worded("span", word)}<b>${level}</b>`),
  );
  const starts = [
    radio("start", "original", face(6) + worded("span", "original")),
    ...Object.entries(STARTS).map(([name, piece]) =>
      radio("start", name, figure(piece) + worded("span", /** @type {Word} */ (name))),
    ),
  ];
  const names = SIDES.map(
    (it) =>
      `<input name="${it}" maxlength="40" autocomplete="off" data-label="${it}" data-example="${it}">`,
  );
  /** @type {Word[]} */
  const rules = ["free-knight", "late-promotion", "returning-pawn"];
  const boxes = rules.map(
    (it) =>
      `<label><input type="checkbox" name="rules" value="${it}">${worded("span", it)}</label>`,
  );
  return `
    <form>
      <header>${face(5)}<div><h1>Xadrez da Sorte</h1>${worded("p", "motto")}</div>${WHO}</header>
      ${wordedButton("damaged")}
      <div class="xds-row xds-ways-in">
        <button type="button" class="xds-invite" data-command="learn_to_play">${figure("P")}${worded("span", "learn_to_play")}</button>
        ${wordedButton("puzzle")}
      </div>
      ${group("start", starts)}
      ${choice("opponent", "computer", "people")}
      ${group("level", levels)}
      ${choice("side", "white", "black")}
      ${group("names", names)}
      ${choice("dice", "screen_dice", "own_dice")}
      <div>${choice("pace", "calm", "quick", "fastest")}<small class="xds-pace"></small></div>
      <details class="xds-handicap">${worded("summary", "handicap")}${worded("small", "handicap_how")}<div></div></details>
      <details class="xds-house-rules">${worded("summary", "house")}${boxes.join("")}</details>
      <footer>
        <div class="xds-row"><button class="xds-go"></button>${wordedButton("back")}</div>
        <div class="xds-row">
          ${wordedButton("open")}${wordedButton("games")}${wordedButton("how", "rules")}
          ${wordedButton("language")}
        </div>
      </footer>
    </form>`;
}

function rulesMarkup() {
  /** @type {(...words: Word[]) => string} */
  const list = (...words) => `<ul>${words.map((it) => worded("li", it)).join("")}</ul>`;
  const pieces = /** @type {const} */ (["P", "K", "R", "B", "N", "Q"]).map(
    (it) => `<div>${figure(it)}${worded("p", `moves ${it}`)}</div>`,
  );
  return `${headerMarkup("how")}
    <p class="xds-house"></p>
    <div class="xds-reference">
      <div>
        ${worded("h2", "a_turn")}${list("rule_throw", "rule_free", "rule_pass", "rule_capture")}
        ${worded("h2", "to_win")}${list("win_king", "win_run", "win_all")}
        ${worded("h2", "the_pieces")}${pieces.join("")}
      </div>
      <div>
        ${worded("h2", "the_dice")}
        <table>
          <thead>${worded("th", "sum")}${worded("th", "to_move", 'colspan="3"')}${worded("th", "to_promote")}</thead>
          <tbody></tbody>
        </table>
        ${worded("h2", "the_promotion")}${list("rule_promote", "rule_wait", "rule_return")}
      </div>
    </div>
    <details class="xds-in-chess">${worded("summary", "in_chess")}${list("chess_start", "chess_pieces", "chess_pawn", "chess_check", "chess_end", "chess_rest")}</details>`;
}

function lessonsMarkup() {
  return `${headerMarkup("lessons")}
    <div class="xds-chapters"></div>
    <footer>
      ${worded("p", "progress_unkept", 'class="xds-unkept"')}
      <div class="xds-row"><button class="xds-go"></button></div>
      <div class="xds-row"><button data-command="to_game"></button>${wordedButton("puzzle")}${wordedButton("rules")}${wordedButton("language")}</div>
    </footer>`;
}

function childrenMarkup() {
  return `${headerMarkup("who")}
    <div class="xds-names"></div>
    <footer>
      <p class="xds-brought" role="alert"></p>
      ${worded("p", "progress_unkept", 'class="xds-unkept"')}
      <div class="xds-row">${wordedButton("ask_child")}${wordedButton("rename")}${wordedButton("remove")}</div>
      <div class="xds-row">${wordedButton("save_family")}${wordedButton("open_family", "open")}</div>
      ${worded("small", "listed_twice")}
    </footer>`;
}
