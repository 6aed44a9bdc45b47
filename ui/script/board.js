// The board: it draws each reply, and sends what a person does. It knows no rule of the game.

import { all, element, focused, isShown, part, write } from "./dom.js";
import { perform } from "./effects.js";
import { FamilyBook } from "./family.js";
import { LARGEST_FILE, printSheet, readBase64, today } from "./files.js";
import { Form } from "./form.js";
import { listen } from "./input.js";
import { focusNext } from "./keys.js";
import { Layers } from "./layers.js";
import { Lessons } from "./lessons.js";
import { Line } from "./line.js";
import { markup } from "./markup.js";
import { Panel } from "./panel.js";
import { PACES, Pause } from "./pause.js";
import { ReviewPanel } from "./review.js";
import { drawGames, drawQuestion, drawRules } from "./screens.js";
import { Stage } from "./stage.js";
import { Voice } from "./voice.js";
import { Words } from "./words.js";

export class Board {
  /** Why the last request failed. The session's own refusals are in the scene instead. */
  problem = "";
  isByKeyboard = false;
  /** Whether the board has been clicked since it was loaded. */
  isUsed = false;
  voice = new Voice(this);
  /** It comes with the reply to "hello". @type {Catalog | undefined} */
  catalog;
  /** The id of the message that ended the last drag. That move is not animated as a slide. */
  dropId = 0;
  /** The file that was chosen last. */
  offered = { name: "", base64: "" };
  /** The last file that held many games. @type {import("./screens.js").GamesFile | undefined} */
  file;

  /**
   * @param {import("./line.js").Carrier} carrier
   * @param {Reply} first Shown until a message is answered.
   */
  constructor(carrier, first) {
    this.carrier = carrier;
    this.family = new FamilyBook(carrier.family);
    this.reply = first;
    this.isPutAside = first.is_put_aside;
    const root = element("div", { class: "xds" });
    root.innerHTML = markup();
    this.root = root;
    this.line = new Line(carrier, () => this.draw());
    this.pause = new Pause(this.line);
    this.layers = new Layers(root, (closed) => this.followLayers(closed));
    this.stage = new Stage(root);
    this.panel = new Panel(root);
    this.review = new ReviewPanel(root);
    this.form = new Form(this);
    this.lessons = new Lessons(this);
    this.chooser = /** @type {HTMLInputElement} */ (part(root, "chooser"));
    this.takeCatalog(first);
    listen(this);
    this.greet();
  }

  get scene() {
    return this.reply.scene;
  }

  get words() {
    return new Words(this.scene.language);
  }

  /** A board is silent until it is clicked, or all the boards of a notebook would sound at once. */
  get isHeard() {
    return this.isUsed && !document.hidden;
  }

  /** @param {Reply} reply */
  takeCatalog({ catalog }) {
    if (this.catalog || !catalog) return;
    this.catalog = catalog;
    for (const place of all(this.root, "[data-figure]")) {
      place.innerHTML = catalog.pieces[String(place.dataset.figure)][0];
    }
  }

  /** Asks for the scene as it is now. */
  greet() {
    this.line.send("hello");
    this.draw();
  }

  /** Sends what a person asked for. @param {string} command @param {unknown} [value] */
  send(command, value) {
    // After a failure, clear the pause, so that a failed step of the computer's is timed again.
    if (this.problem) this.pause.time();
    [this.problem, this.isPutAside] = ["", false];
    this.line.send(command, value);
    this.draw();
  }

  /** Stops all timers, for a board that has left the page. */
  stop() {
    this.pause.time();
    clearTimeout(this.line.timer);
    globalThis.speechSynthesis?.removeEventListener("voiceschanged", this.voice.redraw);
  }

  /** @param {number} step */
  lookAt(step) {
    this.layers.close("more");
    this.panel.slider.valueAsNumber = step;
    this.root.classList.add("xds-browsing");
    this.review.moment = undefined;
    this.send("look_at", this.panel.slider.valueAsNumber);
  }

  isReviewShown() {
    return this.layers.has("review") && !this.scene.trial;
  }

  /** @param {"play" | "go_on"} purpose */
  openForm(purpose) {
    this.form.show(this.scene, purpose, this.catalog);
    this.layers.open("form", ".xds-form .xds-go");
  }

  /**
   * Sends the form's choices.
   * @param {boolean} is_sure Whether the person has agreed to leave a game in progress.
   */
  submit(is_sure) {
    const choices = this.form.read();
    if (this.form.isForNewGame) this.send("start", { ...choices, date: today(), is_sure });
    else this.send("players", choices.players);
  }

  /**
   * Opens a question. Put the answer that changes nothing last, since it gets the focus.
   * @param {string} question
   * @param {...import("./screens.js").Answer} answers
   */
  ask(question, ...answers) {
    drawQuestion(this.root, question, answers);
    this.layers.open("question", ".xds-question button:last-child");
  }

  /** @param {File} [file] @param {boolean} keeps_players As in the command. */
  async openFile(file, keeps_players = false) {
    if (!file) return;
    const isTooLarge = file.size > LARGEST_FILE;
    const base64 = isTooLarge ? null : await readBase64(file).catch(() => null);
    this.chooser.value = "";
    if (base64 === null) {
      const { words } = this;
      this.problem = words.say("unopened", words.say(isTooLarge ? "too_large" : "unreadable"));
      return this.draw();
    }
    this.offered = { name: file.name, base64 };
    this.send("open", { file: base64, keeps_players });
  }

  /** @param {import("./layers.js").Layer} [closed] */
  followLayers(closed) {
    if (closed === "trial") this.line.send("look_at", this.review.moment?.steps ?? null);
    if (closed === "lesson" && this.scene.lesson) this.line.send("lesson", null);
    if (closed === "review") {
      this.review.moment = undefined;
      this.carrier.cancelReview?.();
      this.line.send("look_at", null);
    }
    if (closed !== "more") this.problem = "";
    this.carrier.onDepth?.(this.layers.stack.length);
    this.draw(Boolean(closed));
  }

  /** @param {Reply} reply */
  receive(reply) {
    const [last, before, focus] = [this.reply, this.scene, focused(this.root)];
    const isReviewComing = this.line.unanswered.some((it) => it.command === "review");
    const [hadFocus, message] = [this.root.contains(focus), this.line.settle(reply)];
    const { scene } = reply;
    const isOtherGame = reply.game.record !== last.game.record;
    const isOtherLesson = scene.lesson?.id !== before.lesson?.id;
    const hasMovedOn =
      isOtherLesson || scene.revision !== before.revision || scene.steps !== before.steps;
    const isOurs = message !== undefined && message.command !== "hello";
    this.reply = reply;
    this.takeCatalog(reply);
    // In a roll-off, a face may be pressed for the next throw before the last one is answered.
    const isNextThrow = message?.command === "roll" && scene.task === "enter";
    if (hasMovedOn && !isNextThrow) this.panel.faces = [];
    if (isOtherGame) {
      // The game has changed, so the question and the review close. They stay open if the change
      // is a step that we sent before they opened, though the end of the game closes a question.
      if (!isOurs || scene.is_over) this.layers.close("question");
      if (!isReviewComing) this.layers.close("review");
      this.review.set();
      this.root.classList.remove("xds-browsing");
      this.isPutAside = false;
    }
    this.isPutAside ||= reply.is_put_aside && message?.command !== "start";
    if (message) this.follow(message.command, reply);
    this.lessons.follow(last, isOurs);
    this.draw(hadFocus);

    if (isOtherLesson) part(this.root, "effects").replaceChildren();
    else if (hasMovedOn) perform(this, scene.cues, reply.id === this.dropId);
    if (message && scene.refusal) this.panel.shakeNote();
    if (before.trial && !scene.trial) this.review.reveal();
    const isPlaying = focus?.closest(".xds-squares, .xds-main, .xds-faces");
    const hasPickedUp = scene.task === "aim" && message && focus?.matches(".xds-selected");
    const hasHint = message?.command === "hint" && !scene.refusal;
    if (this.isByKeyboard && (hasHint || (isPlaying && (hasMovedOn || hasPickedUp)))) {
      focusNext(this.root);
    }
    this.line.doPostponed();
  }

  /**
   * Shows what a command of ours brought besides its scene.
   * @param {string} command
   * @param {Reply} reply
   */
  follow(command, reply) {
    const { words, layers, root } = this;
    if (reply.failure || reply.unopened) {
      layers.close("review");
      this.problem = reply.failure ?? words.say("unopened", words.pick(reply.unopened ?? []));
    } else if (reply.is_in_progress) {
      this.ask(
        words.say("ask_leave"),
        [words.say("yes_leave"), "leave"],
        [words.say("no"), "back"],
      );
    } else if (reply.games) {
      this.file = { ...this.offered, games: reply.games };
      this.line.send("list_shelf");
    } else if (reply.shelf) {
      drawGames(root, words, reply.shelf, this.carrier.shelfNote, this.file);
      layers.open("games", ".xds-games");
    } else if (reply.sheet) {
      printSheet(reply.sheet, this.scene, words);
    } else if (reply.review) {
      this.review.set(reply.review);
    } else if (command === "try_again" && this.scene.trial) {
      layers.open("trial", ".xds-movable, .xds-target");
    } else if (command === "advance" || command === "forced") {
      this.pause.time();
    } else if (["start", "players", "open", "resume"].includes(command)) {
      layers.closeAll();
      root.classList.toggle("xds-browsing", command === "open");
      if (root.contains(focused(root))) focusNext(root);
    }
  }

  /**
   * @param {boolean} keepsFocus Whether to focus the next control, if no shown one has the focus.
   */
  draw(keepsFocus = false) {
    const { root, scene, words, line, panel, reply, carrier } = this;
    Object.assign(root.dataset, { task: scene.task, state: line.state });
    root.lang = scene.language;
    root.setAttribute("aria-busy", String(line.unanswered.length > 0));
    const flags = {
      won: scene.is_won && !scene.lesson,
      ended: scene.is_over,
      trying: scene.trial,
      reviewing: this.isReviewShown(),
      "real-dice": scene.real_dice,
      "has-mistake": scene.mistake,
      "has-games": scene.has_shelf || this.file,
      "has-damage": carrier.damaged,
      unplayed: scene.revision === 0,
      learning: scene.lesson,
      solved: scene.lesson?.is_solved,
      "no-dice": scene.lesson && !scene.lesson.has_dice,
      "lesson-game": reply.game.lesson,
      "has-speech": "speechSynthesis" in window,
    };
    for (const [name, isOn] of Object.entries(flags)) root.classList.toggle(`xds-${name}`, !!isOn);

    const family = this.family.read();
    part(root, "pace").dataset.word = `${PACES[family.pace] ? family.pace : "calm"} means`;
    words.apply(root);
    if (this.layers.top === "lessons") this.lessons.draw();
    if (this.layers.top === "rules" && this.catalog) drawRules(root, words, scene, this.catalog);
    const { moment } = this.review;
    const isAtMoment = !scene.trial && moment?.steps === scene.step;
    this.stage.draw(scene, words, isAtMoment ? moment.svg : scene.svg);
    this.review.draw(scene, words);
    panel.drawThrow(scene, words, this.lessons.heading());
    panel.drawControls(scene, words, this.layers.has("review"), family);
    const problems = [line.state === "asleep" && words.say("asleep"), this.problem];
    const hasNoVoice = family.is_read_aloud && !this.voice.find();
    const remark = carrier.isUnkept
      ? "unkept"
      : this.isPutAside
        ? "put_aside"
        : hasNoVoice && "no_voice";
    panel.drawNotes(scene, words, problems, remark && words.say(remark));
    for (const alert of all(root, ".xds-alert")) write(alert, problems.find(Boolean) || "");
    // An answer to an earlier press must not pull the slider back.
    if (line.unanswered.length === 0) panel.slider.valueAsNumber = scene.step;

    const focus = focused(root);
    if (keepsFocus && !(focus && root.contains(focus) && isShown(focus))) focusNext(root);
    const isCovered = this.layers.stack.some((it) => it.name !== "more");
    // Until the board is clicked, no step of a person's is made automatically: a game that is only
    // being shown, as in a notebook, must not play itself.
    const pace = this.isUsed ? family.pace : "calm";
    this.pause.time(!isCovered && line.state === "awake" ? scene : undefined, pace);
    this.voice.follow();
  }
}
