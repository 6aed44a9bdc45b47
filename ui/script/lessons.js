// The way through the lessons: their list, the stars, and what comes next.

import { all, element, fill, part, write } from "./dom.js";
import { face } from "./icons.js";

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
    this.root = part(board.root, "lessons");
  }

  get chapters() {
    return this.board.catalog?.chapters ?? [];
  }

  /** The lesson's chapter, and its place there. @param {string | null} [id] */
  locate(id) {
    const chapter = this.chapters.find((it) => it.lessons.some(([own]) => own === id));
    return chapter && { chapter, at: chapter.lessons.findIndex(([own]) => own === id) };
  }

  /** The first lesson that is not done, counting on from the last that was played, not just seen. */
  suggested() {
    const [lessons, { done }] = [this.chapters.flatMap((it) => it.lessons), this.board.child];
    const ids = lessons.map(([id]) => id);
    const last = done.findLast((id) => lessons[ids.indexOf(id)]?.[1] !== "picture");
    const onward = ids.slice(ids.indexOf(this.passed ?? last ?? "") + 1);
    return [...onward, ...ids].find((it) => !done.includes(it));
  }

  /** Learn to play: a child with no stars starts the first lesson. Others get the list. */
  welcome() {
    if (this.board.child.done.length === 0) this.start(this.chapters[0]?.lessons[0][0], true);
    else this.openList();
  }

  /** @param {string} [passed] */
  openList(passed) {
    this.passed = passed;
    this.board.layers.open("lessons", ".xds-lessons .xds-go");
    this.root.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [id] @param {boolean} [throws] Whether to make its first throw too. */
  start(id, throws = this.board.child.choices.pace === "fastest") {
    this.board.layers.close("lessons");
    this.board.send("lesson", id);
    if (throws) this.board.send("roll");
  }

  /** The next lesson of the chapter. After its last, the list shows what has been earned. */
  goFurther() {
    const { scene, game } = this.board.reply;
    if (scene.lesson?.is_puzzle) return this.board.send("next_puzzle");
    const place = this.locate(scene.lesson?.id ?? game.lesson);
    const next = place?.chapter.lessons[place.at + 1];
    if (next) this.start(next[0]);
    else this.openList(place?.chapter.lessons[place.at][0]);
  }

  /** Opens or closes the lesson layer to match the scene. @param {Reply} before */
  follow(before) {
    const { scene, layers, isUsed } = this.board;
    if (scene.lesson && !layers.has("lesson")) {
      layers.closeAll();
      // A board that has only just loaded must not take the focus from the page around it.
      layers.open("lesson", ...(isUsed ? [".xds-main"] : []));
    } else if (!scene.lesson) {
      layers.close("lesson");
      if (before.scene.lesson && scene.revision === 0) this.board.openForm("play");
    }
  }

  /** "The rook · 2/7". */
  heading() {
    const { scene, words, child } = this.board;
    const place = this.locate(scene.lesson?.id);
    if (scene.lesson?.is_puzzle) {
      const kind = /** @type {import("./words.js").Word} */ (scene.lesson.id);
      return `${words.say(kind)} · ${words.say("solved", child.puzzles)}`;
    }
    if (!place) return "";
    const { title, lessons } = place.chapter;
    return `${words.pick(title)} · ${place.at + 1}/${lessons.length}`;
  }

  draw() {
    const [{ words, catalog, child, reply }, suggested] = [this.board, this.suggested()];
    const cards = this.chapters.map(({ figure, title, lessons }) => {
      const buttons = lessons.map(([id, kind], at) => {
        const isDone = child.done.includes(id);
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
        const figure = kind === "real_chess" && catalog?.pieces.n[0];
        button.innerHTML = kind === "game" ? face(5) : figure || String(at + 1);
        return button;
      });
      const heading = element("h2", {}, words.pick(title));
      heading.insertAdjacentHTML("afterbegin", catalog?.pieces[figure][0] ?? "");
      return element("div", {}, heading, element("div", {}, ...buttons));
    });
    fill(part(this.root, "chapters"), cards);

    const [go, place] = [part(this.root, "go"), this.locate(suggested)];
    go.dataset.command = place ? "suggested_lesson" : "puzzle";
    write(
      go,
      place ? words.say("lesson_next", words.pick(place.chapter.title)) : words.say("all_done"),
    );
    const toGame = words.say(reply.game.is_under_way ? "return" : "to_game");
    write(all(this.root, "[data-command=to_game]")[0], toGame);
  }
}
