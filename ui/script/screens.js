// What the other screens hold: lists of games, the rules, and a question.

import { all, element, fill, part, write } from "./dom.js";

/** @typedef {import("./words.js").Words} Words */
/** @typedef {{name: string, base64: string, games: Entry[]}} GamesFile */

/** As in `file.rs`. */
const MOST_LISTED = 1000;

/**
 * @param {HTMLElement} root
 * @param {Words} words
 * @param {Entry[]} shelf
 * @param {GamesFile} [file]
 */
export function drawGames(root, words, shelf, file) {
  /** @type {(title: string, command: string, entries: Entry[]) => Node[]} */
  const section = (title, command, entries) => {
    const items = entries.map(({ place, heading, turns, result, mistake }) => {
      const facts = [heading.date, words.say("turns", turns)].filter(Boolean).join(" · ");
      const ending = mistake
        ? element(
            "span",
            { class: "xds-refused" },
            words.say("listed_mistake", words.pick(mistake)),
          )
        : element("span", {}, result ? words.pick(result) : words.say("unfinished"));
      const inside = [element("b", {}, words.match(heading)), element("small", {}, facts), ending];
      const button = element("button", { "data-command": command, value: `${place}` }, ...inside);
      return element("li", {}, button);
    });
    const more = items.length === MOST_LISTED && words.say("most_listed");
    return items.length
      ? [element("h2", {}, title), element("ol", {}, ...items), element("p", {}, more)]
      : [];
  };
  fill(part(root, "list"), [
    ...section(words.say("shelf"), "resume", shelf),
    ...section(file?.name ?? "", "open_listed", file?.games ?? []),
  ]);
}

/** @type {(root: HTMLElement, words: Words, scene: Scene, pictures: string[]) => void} */
export function drawRules(root, words, { rules }, pictures) {
  for (const [at, frame] of all(root, "figure > div").entries()) frame.innerHTML = pictures[at];
  const house = rules.map((it) => `${words.say(it)}.`).join(" ");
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
  fill(part(screen, "row"), buttons);
}
