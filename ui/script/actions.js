// What each button does, by its `data-command`. A command that is not here is sent to the host as
// it is.

import { childActions } from "./children.js";
import { focusFirst, part } from "./dom.js";
import { download, fileName, printReview, today } from "./files.js";
import { computerName, SIDES } from "./words.js";

/**
 * @param {import("./board.js").Board} board
 * @returns {Record<string, (button: HTMLButtonElement) => void>}
 */
export function actionsOf(board) {
  const { layers, lessons, line, panel, review } = board;
  const name = () => fileName(board.scene.heading, board.words);
  /**
   * Wraps the work of a button that reads the scene, so that it waits for the replies that are due.
   * Players, pressed right after Open, must show the opened game's names. If the host falls silent,
   * the work is dropped.
   * @type {(work: () => void) => () => void}
   */
  const upToDate = (work) => () => line.afterAnswers(() => line.state === "awake" && work());
  return {
    ...childActions(board),

    // Playing.
    touch({ value }) {
      if (board.scene.task === "again") board.send("again");
      else if (!board.isReviewShown()) board.send("touch", value);
    },
    promote: ({ value }) => board.send("promote", value),
    die(button) {
      const dice = panel.pressFace(button);
      if (dice) return board.send("roll", dice.join("+"));
      board.draw();
      const otherRow = ".xds-faces div:not(:has([aria-pressed=true])) button";
      if (board.isByKeyboard) focusFirst(board.root, otherRow);
    },
    // If one real die has been entered but not yet sent, Undo takes back only that die.
    undo: () => board.send(panel.faces.splice(0).length ? "put_down" : "undo"),
    danger: () => board.send("show_danger", !board.scene.danger),
    real_dice: () => board.send("real_dice", !board.scene.real_dice),
    play_on: () => board.send("advance", board.scene.revision),
    resign: upToDate(() => {
      const [{ heading, is_over }, { words }] = [board.scene, board];
      const people = SIDES.filter((side) => heading[side].is_person);
      // Nobody can resign, so send the command without asking: the session's refusal says why.
      if (is_over || people.length === 0) return board.send("resign");
      /** @type {(label: string, side: Color) => import("./screens.js").Answer} */
      const yes = (label, side) => [label, "resign_for", side];
      if (people.length === 1) {
        const answer = yes(words.say("yes_resign"), people[0]);
        return board.ask(words.say("ask_resign"), answer, [words.say("no"), "back"]);
      }
      const answers = people.map((side) => yes(words.name(heading, side), side));
      board.ask(words.say("ask_who"), ...answers, [words.say("nobody"), "back"]);
    }),
    resign_for({ value }) {
      layers.close();
      board.send("resign", value);
    },

    // Looking back.
    look_back: () => board.lookAt(board.scene.step - 1),
    first: () => board.lookAt(0),
    previous: () => board.lookAt(panel.slider.valueAsNumber - 1),
    next: () => board.lookAt(panel.slider.valueAsNumber + 1),
    last: () => board.lookAt(board.scene.steps),

    // The review.
    review: upToDate(() => {
      // An unanswered message may change the game, so drop the review that we have.
      if (line.unanswered.length > 0) review.set();
      layers.open("review", ".xds-moments");
      if (!review.review) board.send("review", computerName(board.scene.heading));
    }),
    review_tab({ value }) {
      [review.tab, review.moment] = [Number(value), undefined];
      board.send("look_at", null);
    },
    moment({ value }) {
      review.moment = review.player?.moments[Number(value)];
      board.send("look_at", review.moment?.steps);
      review.reveal();
    },
    try_again: () => board.send("try_again", review.moment?.steps),
    end_trial: () => (layers.has("trial") ? layers.close("trial") : board.send("look_at", null)),
    print_review() {
      const { words, scene } = board;
      if (review.player) printReview(words.pick(review.player.page), scene.heading, words);
    },
    save_review() {
      const { words, reply } = board;
      // If the game has no room for the review's comments, it is saved without them.
      const record = words.pick(review.review?.record ?? []) ?? reply.game.record;
      download(`${name()} ${words.say("reviewed")}.xds`, record);
    },

    // Other games.
    new_game: upToDate(() => board.openForm("play")),
    players: upToDate(() => board.openForm("go_on")),
    leave: () => board.submit(true),
    play_again: upToDate(() => board.scene.is_over && board.send("play_again", { date: today() })),
    open: () => board.chooser.click(),
    games: () => board.send("list_shelf"),
    open_listed: ({ value }) =>
      board.send("open", { file: board.file?.base64, game: Number(value) }),
    resume: ({ value }) => board.send("resume", JSON.parse(value)),
    save: () =>
      line.afterAnswers(() => {
        const { pgn, record } = board.reply.game;
        download(`${name()}.${pgn ? "pgn" : "xds"}`, pgn ?? record);
      }),
    print: () => board.send("score_sheet"),
    damaged() {
      download(`${today()}.xds`, board.carrier.damaged ?? "");
      board.carrier.forget?.("damaged");
    },

    // The lessons.
    learn: () => lessons.openList(),
    learn_to_play: () => lessons.welcome(),
    start_lesson: ({ value }) => lessons.start(value),
    suggested_lesson: () => lessons.start(lessons.suggested()),
    go_further: () => lessons.goFurther(),
    skip: upToDate(() => lessons.goFurther()),
    lesson_game: () => board.send("lesson_game", { date: today() }),
    puzzle() {
      layers.close("lessons");
      board.send("puzzle");
    },
    to_game() {
      layers.closeAll();
      upToDate(() => board.reply.game.is_under_way || board.openForm("play"))();
    },

    // The board itself.
    rules() {
      part(board.root, "in-chess").toggleAttribute("open", board.root.matches(".xds-chess"));
      layers.open("rules", ".xds-rules");
    },
    sound: () => board.choose(({ is_muted }) => ({ is_muted: !is_muted })),
    read_aloud: () =>
      board.choose((it) => ({
        is_read_aloud: !it.is_read_aloud,
        is_muted: it.is_muted && it.is_read_aloud,
      })),
    language: () => board.send("language", board.scene.language === "en" ? "pt" : "en"),
    more: () => (layers.has("more") ? layers.close("more") : layers.open("more", ".xds-folded")),
    back: () => layers.close(),
  };
}
