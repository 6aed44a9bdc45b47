// What the other screens hold: lists of games, the rules, and a question.

import { all, element, fill, part, write } from "./dom.js";
import { way } from "./icons.js";

/** @typedef {import("./words.js").Word} Word */
/** @typedef {import("./words.js").Words} Words */
/** @typedef {{name: string, base64: string, games: Entry[]}} GamesFile */

/** The same as `MOST_LISTED` in `ui/src/file.rs`. */
const MOST_LISTED = 1000;

/**
 * @param {HTMLElement} root
 * @param {Words} words
 * @param {Entry[]} shelf
 * @param {Word} shelfNote
 * @param {GamesFile} [file]
 */
export function drawGames(root, words, shelf, shelfNote, file) {
  /** @type {(title: string, command: string, entries: Entry[], limit: string | false) => Node[]} */
  const section = (title, command, entries, limit) => {
    if (entries.length === 0) return [];
    const list = element("ol", {}, ...entries.map((it) => listItem(it, command, words)));
    return [element("h2", {}, title), list, element("p", {}, element("small", {}, limit))];
  };
  const { name = "", games = [] } = file ?? {};
  fill(part(root, "list"), [
    ...section(
      name,
      "open_listed",
      games,
      games.length === MOST_LISTED && words.say("most_listed"),
    ),
    ...section(words.say("shelf"), "resume", shelf, words.say(shelfNote)),
  ]);
}

/** @type {(entry: Entry, command: string, words: Words) => Node} */
function listItem({ place, start, heading, turns, result, mistake }, command, words) {
  const facts = [
    start.name !== "original" && words.say(/** @type {Word} */ (start.name)),
    heading.date,
    words.say(mistake ? "turns_read" : "turns", turns),
  ];
  const ending = result ? words.pick(result) : words.say("unfinished");
  const button = element(
    "button",
    { "data-command": command, value: JSON.stringify(place), class: mistake ? "xds-refused" : "" },
    element("b", {}, words.match(heading)),
    element("small", {}, facts.filter(Boolean).join(" · ")),
    mistake ? words.say("listed_mistake", words.pick(mistake)) : ending,
  );
  return element("li", {}, button);
}

/** @type {(root: HTMLElement, words: Words, scene: Scene, catalog: Catalog) => void} */
export function drawRules(root, words, { rules }, { throws, pieces }) {
  const rows = throws.map((it) => {
    const [svg, name] = pieces[it.brings];
    return `<tr><th>${it.sum}</th><td>${way(it)}</td><td><small>${it.sign}</small></td>
      <td>${words.pick(it.way)}</td><td><span role="img" aria-label="${words.pick(name)}">${svg}</span></td></tr>`;
  });
  all(root, "tbody")[0].innerHTML = rows.join("");
  const house = words.houseRules(rules);
  write(part(root, "house"), house && `${words.say("house")}: ${house}`);
}

/** @typedef {[label: string, command: string, value?: string]} Answer */

/** @type {(root: HTMLElement, question: string, answers: Answer[]) => void} */
export function drawQuestion(root, question, answers) {
  const screen = part(root, "question");
  const buttons = answers.map(([label, command, value = ""]) =>
    element("button", { "data-command": command, value }, label),
  );
  write(all(screen, "p")[0], question);
  part(screen, "name").hidden = true;
  fill(part(screen, "row"), buttons);
}
