// Who is playing: the button that always shows it, and the screen that changes it.

import { all, element, fill, part, write } from "./dom.js";

/** @typedef {import("./board.js").Board} Board */

/** @param {Board} board @param {number} place */
export function childName({ reply, words }, place = reply.playing) {
  return reply.family.children[place].name.trim() || words.say("child", place + 1);
}

/** @param {Board} board @param {Reply} last The reply before the file was opened. */
export function describeOpening(board, last) {
  const { reply, words } = board;
  const changes = reply.family.children.flatMap(({ id, name, done }, place) => {
    const [old, shown] = [last.family.children.find((it) => it.id === id), childName(board, place)];
    if (!old) return words.say("child_added", shown);
    return [
      old.name !== name && words.say("child_renamed", shown),
      old.done.length < done.length && words.say("stars_gained", shown),
    ];
  });
  return [words.say("family_opened"), ...changes].filter(Boolean).join(" ");
}

/** @param {Board} board @param {string} namesake */
export function askToJoin(board, namesake) {
  const { words } = board;
  const question = words.say("ask_join", `${childName(board)} = ${namesake}`);
  board.layers.close("question");
  board.ask(question, [words.say("yes_join"), "join_child", namesake], [words.say("no"), "back"]);
}

/** @param {Board} board */
export function drawChildren(board) {
  const { root, reply, words, carrier } = board;
  for (const button of all(root, "[data-command=who]")) {
    write(all(button, "span")[0], childName(board));
    button.setAttribute("aria-label", words.say("who_is", childName(board)));
  }
  const buttons = reply.family.children.map(({ id, done }, place) =>
    element(
      "button",
      { "data-command": "child", value: id, "aria-pressed": `${place === reply.playing}` },
      element("b", {}, childName(board, place)),
      words.say("stars", done.length),
    ),
  );
  fill(part(root, "names"), buttons);
  write(part(root, "brought"), board.brought);
  for (const remark of all(root, ".xds-unkept")) remark.hidden = !carrier.isFamilyUnkept;
}

/**
 * @param {Board} board
 * @returns {Record<string, (button: HTMLButtonElement) => void>}
 */
export function childActions(board) {
  const { root, layers } = board;
  const name = /** @type {HTMLInputElement} */ (part(root, "name"));
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    all(root, ".xds-question button")[0].click();
  });
  /** @type {(question: string, command: string, known: string) => void} */
  const askName = (question, command, known) => {
    board.ask(question, [board.words.say("ok"), command], [board.words.say("back"), "back"]);
    [name.hidden, name.value] = [false, known];
    name.focus();
  };
  const inFull = () => `${childName(board)} (${board.words.say("stars", board.child.done.length)})`;
  return {
    who: () => layers.open("children", ".xds-names [aria-pressed=true]"),
    child: ({ value }) => board.send("child", value),
    ask_child: () => askName(board.words.say("ask_name"), "add_child", ""),
    add_child: () => board.send("add_child", name.value),
    rename: () =>
      askName(board.words.say("ask_rename", inFull()), "rename_child", board.child.name),
    rename_child: () => board.send("rename_child", name.value),
    join_child: ({ value }) => board.send("join_child", value),
    remove() {
      const { words } = board;
      const question = words.say("ask_remove", childName(board));
      board.ask(question, [words.say("yes_remove"), "confirm_remove"], [words.say("no"), "back"]);
    },
    // The question closes at once, or a second press would remove the next child too.
    confirm_remove() {
      layers.close("question");
      board.send("remove_child");
    },
  };
}
