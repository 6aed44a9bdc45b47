// The board: it draws each reply, and sends what a person does. It knows no rule of the game.

import { askToJoin, describeOpening, drawChildren } from "./children.js";
import { all, element, focused, isShown, part, write } from "./dom.js";
import { perform } from "./effects.js";
import { download, LARGEST_FILE, printSheet, readBase64, today } from "./files.js";
import { Form } from "./form.js";
import { listen } from "./input.js";
import { focusNext } from "./keys.js";
import { Layers } from "./layers.js";
import { Lessons } from "./lessons.js";
import { Line } from "./line.js";
import { markup } from "./markup.js";
import { Panel } from "./panel.js";
import { Pause } from "./pause.js";
import { ReviewPanel } from "./review.js";
import { drawGames, drawQuestion, drawRules } from "./screens.js";
import { Stage } from "./stage.js";
import { drawTools } from "./tools.js";
import { Voice } from "./voice.js";
import { Words } from "./words.js";

export class Board {
  /** Why the last request failed. The session's own refusals are in the scene instead. */
  problem = "";
  /** What a family's file has just brought. */
  brought = "";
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

  /** Who is playing. */
  get child() {
    return this.reply.family.children[this.reply.playing];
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
    [this.problem, this.brought, this.isPutAside] = ["", "", false];
    this.line.send(command, value);
    this.draw();
  }

  /** Changes some of the playing child's choices. @param {(now: Choices) => Partial<Choices>} change */
  choose(change) {
    const { id } = this.child;
    this.line.afterAnswers(() => {
      const { choices } = this.child;
      if (this.child.id === id) this.send("choices", { ...choices, ...change(choices) });
    });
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
    this.form.show(this, purpose);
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
    const isOtherChild =
      reply.family.children[reply.playing].id !== this.child.id || reply.is_family_opened;
    const isOtherGame =
      isOtherChild || reply.game.record !== last.game.record || reply.game.pgn !== last.game.pgn;
    const isOtherLesson = scene.lesson?.id !== before.lesson?.id;
    const hasMovedOn =
      isOtherLesson || scene.revision !== before.revision || scene.steps !== before.steps;
    const wasListing = this.layers.has("lessons");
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
    }
    this.isPutAside ||= reply.is_put_aside && message?.command !== "start";
    const undone = message?.command === "undo" ? Math.max(0, before.steps - scene.steps) : 0;
    this.voice.undone = before.log.slice(0, undone).join(" ");
    const hasOpened = scene.lesson && /^lesson$|puzzle$/.test(`${message?.command}`);
    // Two lessons may begin with the same sentence.
    if (hasOpened) this.voice.told = [];
    this.lessons.follow(last);
    if (isOurs && reply.is_family_opened) this.brought = describeOpening(this, last);
    if (isOurs && isOtherChild) this.followChild(wasListing);
    if (message) this.follow(message.command, reply);
    this.draw(hadFocus);

    if (isOtherLesson || isOtherChild || hasOpened || message?.command === "resume")
      part(this.root, "effects").replaceChildren();
    else if (hasMovedOn) perform(this, scene.cues, reply.id === this.dropId);
    if (message && scene.refusal) this.panel.shakeNote();
    if (before.trial && !scene.trial) this.review.reveal();
    const isPlaying = focus?.closest(".xds-squares, .xds-main, .xds-faces, .xds-promotions");
    const hasPickedUp =
      message &&
      (scene.task === "choose" || (scene.task === "aim" && focus?.matches(".xds-selected")));
    const hasHint = message?.command === "hint" && !scene.refusal;
    if (this.isByKeyboard && (hasHint || hasOpened || (isPlaying && (hasMovedOn || hasPickedUp)))) {
      focusNext(this.root);
    }
    this.line.doPostponed();
  }

  /** Closes the last child's screens, and shows this one's game, or her list. @param {boolean} wasListing */
  followChild(wasListing) {
    const screen = this.layers.stack.find((it) => it.name !== "lesson");
    if (screen) this.layers.close(screen.name);
    if (this.scene.revision === 0) this.openForm("play");
    if (wasListing) this.lessons.openList();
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
      const isChess = /\.pgn$/i.test(this.offered.name);
      const why = isChess ? words.say("is_chess") : words.pick(reply.unopened ?? []);
      this.problem = reply.failure ?? words.say("unopened", why);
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
    } else if (reply.family_file) {
      download(`${words.say("family")} ${today()}.json`, reply.family_file);
    } else if (reply.namesake) {
      askToJoin(this, reply.namesake);
    } else if (reply.is_family_opened || /^(rename|join|remove)_child$/.test(command)) {
      layers.close("question");
      layers.open("children", ".xds-names [aria-pressed=true]");
    } else if (["child", "add_child"].includes(command)) {
      layers.close("children");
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
      "has-games": reply.game.has_others || this.file,
      chess: scene.start.name === "real_chess",
      "has-damage": carrier.damaged,
      unplayed: scene.revision === 0,
      learning: scene.lesson,
      solved: scene.lesson?.is_solved,
      "no-dice": scene.lesson ? !scene.lesson.has_dice : reply.game.pgn,
      "lesson-game": reply.game.has_earned_star,
    };
    for (const [name, isOn] of Object.entries(flags)) root.classList.toggle(`xds-${name}`, !!isOn);

    const { choices } = this.child;
    part(root, "pace").dataset.word = `${choices.pace} means`;
    words.apply(root);
    drawChildren(this);
    drawTools(this);
    if (this.layers.top === "lessons") this.lessons.draw();
    if (this.layers.top === "rules" && this.catalog) drawRules(root, words, scene, this.catalog);
    const { moment } = this.review;
    const isAtMoment = !scene.trial && moment?.steps === scene.step;
    this.stage.draw(
      scene,
      words,
      isAtMoment ? (this.review.riddle(moment) ?? moment.svg) : scene.svg,
    );
    this.review.draw(scene, words);
    panel.drawThrow(scene, words, this.catalog, this.lessons.heading());
    panel.drawControls(scene, words, this.layers.has("review"));
    const problems = [line.state === "asleep" && words.say("asleep"), this.problem];
    const hasNoVoice = choices.is_read_aloud && !this.voice.find();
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
    const pace = this.isUsed ? choices.pace : "calm";
    this.pause.time(!isCovered && line.state === "awake" ? scene : undefined, pace);
    this.voice.follow();
  }
}
