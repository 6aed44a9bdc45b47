// The way through the lessons: their list, whose progress it shows, and what comes next.

import { all, element, fill, focused, focusFirst, part, write } from "./dom.js";
import { today } from "./files.js";
import { face } from "./icons.js";

/**
 * The id of the lesson that this scene completes, if any: a solved lesson, a picture, or a lesson's
 * game that has ended on the board.
 * @param {Reply} reply
 */
function completed({ scene: { lesson, task, is_played_out }, game }) {
  return lesson ? task === "go_further" && lesson.id : is_played_out && game.lesson;
}

export class Lessons {
  /**
   * The id of a chapter's last lesson, if the child has just gone past it, perhaps by Skip. The
   * next suggestion starts after it.
   * @type {string | undefined}
   */
  passed;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.family = board.family;
    this.root = part(board.root, "lessons");
    this.name = /** @type {HTMLInputElement} */ (all(this.root, "input")[0]);
    this.name.addEventListener("input", () => {
      this.family.change((_, learner) => (learner.name = this.name.value));
      board.draw();
    });
  }

  get chapters() {
    return this.board.catalog?.chapters ?? [];
  }

  /** The lesson's chapter, and its place there. @param {string | null} [id] */
  locate(id) {
    const chapter = this.chapters.find((it) => it.lessons.some(([own]) => own === id));
    return chapter && { chapter, at: chapter.lessons.findIndex(([own]) => own === id) };
  }

  /** The first lesson that is not done, counting on from where the child has got to. */
  suggested() {
    const ids = this.chapters.flatMap((it) => it.lessons.map(([id]) => id));
    const { children, learner } = this.family.read();
    const { done } = children[learner];
    const onward = ids.slice(ids.indexOf(this.passed ?? done.at(-1) ?? "") + 1);
    return [...onward, ...ids].find((it) => !done.includes(it));
  }

  /** Learn to play: a lone child with no stars starts the first lesson. Others get the list. */
  welcome() {
    const { children } = this.family.read();
    const isNew = children.length === 1 && children[0].done.length === 0;
    if (isNew) this.start(this.chapters[0]?.lessons[0][0], true);
    else this.openList();
  }

  /** @param {string} [passed] */
  openList(passed) {
    this.passed = passed;
    this.board.layers.open("lessons", ".xds-lessons .xds-go");
    this.root.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [id] @param {boolean} [throws] Whether to make its first throw too. */
  start(id, throws = this.family.read().pace === "fastest") {
    this.board.layers.close("lessons");
    this.board.send("lesson", id);
    if (throws) this.board.send("roll");
  }

  retry() {
    this.start(this.board.scene.lesson?.id, true);
  }

  /** The next lesson of the chapter. After its last, the list shows what has been earned. */
  goFurther() {
    const { scene, game } = this.board.reply;
    const place = this.locate(scene.lesson?.id ?? game.lesson);
    const next = place?.chapter.lessons[place.at + 1];
    if (next) this.start(next[0]);
    else this.openList(place?.chapter.lessons[place.at][0]);
  }

  /**
   * Changes the children or which of them is learning, and draws the list again.
   * @param {(family: import("./family.js").Family) => void} change
   */
  changeLearner(change) {
    this.family.change(change);
    this.passed = undefined;
    this.board.draw();
  }

  playGame() {
    const { children, learner } = this.family.read();
    const name = children.length > 1 ? this.childName(learner) : children[0].name.trim();
    this.board.send("lesson_game", { child: children[learner].id, name, date: today() });
  }

  /** The index of the child who started the present game from a lesson, or -1. */
  player() {
    return this.family.read().children.findIndex((it) => it.id === this.board.reply.game.child);
  }

  /**
   * Opens or closes the lesson layer to match the scene. If a message of ours has completed a
   * lesson, it gives the child that lesson's star.
   * @param {Reply} before
   * @param {boolean} isOurs
   */
  follow(before, isOurs) {
    const { scene, layers, reply, isUsed } = this.board;
    if (scene.lesson && !layers.has("lesson")) {
      layers.closeAll();
      // A board that has only just loaded must not take the focus from the page around it.
      layers.open("lesson", ...(isUsed ? [".xds-main"] : []));
    } else if (!scene.lesson) {
      layers.close("lesson");
      if (before.scene.lesson && scene.revision === 0) this.board.openForm("play");
    }
    const id = completed(reply);
    // A game that was over already, under a lesson or in a file, has not just been finished.
    const wasPlayed = scene.lesson || (before.game.lesson === id && before.game.is_under_way);
    if (!isOurs || !id || !wasPlayed || id === completed(before)) return;
    this.family.change((family) => {
      // A game's star goes to the child who started it, even if another child is learning by now.
      const player = scene.lesson ? -1 : this.player();
      if (player >= 0) family.learner = player;
      const child = family.children[family.learner];
      child.done = [...child.done.filter((done) => done !== id), id];
    });
  }

  /** "The rook · 2/7". */
  heading() {
    const { scene, words } = this.board;
    const place = this.locate(scene.lesson?.id);
    if (!place) return "";
    const { title, lessons } = place.chapter;
    return this.forLearner(`${words.pick(title)} · ${place.at + 1}/${lessons.length}`);
  }

  /** Puts the learner's name first, if there is more than one child. @param {string} text */
  forLearner(text) {
    const { children, learner } = this.family.read();
    return children.length > 1 ? `${this.childName(learner)} · ${text}` : text;
  }

  /** @param {number} at */
  childName(at) {
    return this.family.read().children[at].name.trim() || this.board.words.say("child", at + 1);
  }

  draw() {
    const [{ words, catalog }, { children, learner }] = [this.board, this.family.read()];
    const [{ done, name }, suggested, focus] = [
      children[learner],
      this.suggested(),
      focused(this.root),
    ];
    const chips = children.map((_, at) => {
      const attributes = {
        "data-command": "child",
        value: `${at}`,
        "aria-pressed": `${at === learner}`,
      };
      return element("button", attributes, this.childName(at));
    });
    fill(part(this.root, "children"), children.length > 1 ? chips : []);
    if (this.name.value !== name) this.name.value = name;

    const cards = this.chapters.map(({ figure, title, lessons }) => {
      const buttons = lessons.map(([id, kind], at) => {
        const isDone = done.includes(id);
        const label = [
          words.pick(title),
          at + 1,
          kind !== "turn" && words.say(kind),
          isDone && words.say("done"),
        ];
        const button = element("button", {
          "data-command": "start_lesson",
          value: id,
          class: isDone ? "xds-done" : "",
          "aria-label": label.filter(Boolean).join(", "),
          "aria-current": id === suggested ? "step" : "false",
        });
        button.innerHTML = kind === "game" ? face(5) : String(at + 1);
        return button;
      });
      const heading = element("h2", {}, words.pick(title));
      heading.insertAdjacentHTML("afterbegin", catalog?.pieces[figure][0] ?? "");
      return element("div", {}, heading, element("div", {}, ...buttons));
    });
    fill(part(this.root, "chapters"), cards);

    const [go, place] = [part(this.root, "go"), this.locate(suggested)];
    go.hidden = !place;
    if (place)
      write(go, this.forLearner(words.say("lesson_next", words.pick(place.chapter.title))));
    const isAnothers = ![-1, learner].includes(this.player());
    const back = isAnothers
      ? words.say("their_game", this.childName(this.player()))
      : words.say("return");
    const toGame = this.board.reply.game.is_under_way ? back : words.say("to_game");
    write(all(this.root, "[data-command=to_game]")[0], toGame);
    const remark = this.family.store.isOnlyInTab("family")
      ? "progress_unkept"
      : !place && "all_done";
    write(part(this.root, "remark"), remark ? words.say(remark) : "");
    // The child's button that had the focus has been drawn anew.
    if (focus && !focus.isConnected) focusFirst(this.root, "[aria-pressed=true]");
  }
}
