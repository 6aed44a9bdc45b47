// Draws the scene of a session, and reports what is clicked. It knows no rule of the game.

const COMPUTER_PAUSE_MS = 800;
const PATIENCE_MS = 4000;
// The second half of a double click must not press whatever has taken the button's place.
const REST_MS = 500;
const LARGEST_FILE = 4 << 20;

// The board's own words, in English and in Portuguese. Those about the game come in the scene.
const WORDS = {
  // The large button, by what the session waits for.
  roll: ["Throw the dice", "Jogar os dados"],
  pass: ["Pass the turn", "Passar a vez"],
  move: ["Choose a green piece", "Escolha uma peça verde"],
  aim: ["Choose where it goes", "Escolha para onde ela vai"],
  place: ["Choose a green dot", "Escolha um ponto verde"],
  wait: ["The computer is playing…", "O computador está jogando…"],
  return: ["Back to the game", "Voltar ao jogo"],
  over: ["Play again", "Jogar de novo"],
  enter: [
    "Throw your own dice, and press one face in each row.",
    "Jogue os seus dados e aperte uma face em cada linha.",
  ],
  // The other controls.
  undo: ["Undo", "Desfazer"],
  redo: ["Redo", "Refazer"],
  hint: ["Hint", "Dica"],
  danger: ["Danger", "Perigo"],
  review: ["Review", "Análise"],
  close: ["Close the review", "Fechar a análise"],
  save_review: ["Save with comments", "Salvar com comentários"],
  real_dice: ["Real dice", "Dados reais"],
  save: ["Save", "Salvar"],
  open: ["Open", "Abrir"],
  flip: ["Flip", "Girar"],
  resign: ["Resign", "Desistir"],
  new_game: ["New game", "Novo jogo"],
  language: ["Português", "English"],
  yes: ["Yes, leave it", "Sim, sair"],
  no: ["No", "Não"],
  die0: ["First die", "Primeiro dado"],
  die1: ["Second die", "Segundo dado"],
  first: ["To the start", "Ir ao começo"],
  previous: ["One step back", "Um passo atrás"],
  next: ["One step on", "Um passo à frente"],
  last: ["To the end", "Ir ao fim"],
  timeline: ["Steps of the game", "Passos do jogo"],
  turn: ["Turn #", "Lance #"],
  board: ["Board", "Tabuleiro"],
  file: ["game.xds", "partida.xds"],
  // Notes.
  confirm: [
    "Leave this game? Save it first to keep it.",
    "Sair deste jogo? Salve antes, se quiser guardá-lo.",
  ],
  who_resigns: ["Who resigns?", "Quem desiste?"],
  reviewing: ["Looking through the game…", "Olhando o jogo todo…"],
  moment: [
    "Choose a moment. The green arrow is the best move, and a red one is what was played instead.",
    "Escolha um momento. A seta verde é a melhor jogada, e a vermelha é a que foi feita no lugar dela.",
  ],
  unopened: ["That file was not opened. #", "Esse arquivo não foi aberto. #"],
  too_large: ["That file is too large to be a game.", "Esse arquivo é grande demais para um jogo."],
  asleep: [
    "This board is only a picture while Python does not answer. If the kernel has stopped, save the game, run the cell again, and open the file.",
    "Este tabuleiro é só uma figura enquanto o Python não responde. Se o kernel parou, salve o jogo, execute a célula de novo e abra o arquivo.",
  ],
  // A square, read aloud.
  selected: ["picked up", "escolhida"],
  movable: ["can move", "pode andar"],
  target: ["can go here", "pode vir para cá"],
  hinted: ["hint", "dica"],
  reach: ["danger # in 36", "perigo # em 36"],
};

// Line drawings in a box of 24, so that no font is needed.
const TOOLS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  danger: "M12 3 22 20H2zM12 10v4M12 17v.1",
  review: "M10 3a7 7 0 1 0 .01 0zM15 15l6 6",
  real_dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 6h6l2 2h10v11H3z",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  resign: "M5 21V4h14l-3 4 3 4H5",
  new_game: "M12 5v14M5 12h14",
  language: "M4 4h16v12h-9l-5 4v-4H4zM8 10h8",
};
const ARROWS = {
  first: "M17 6l-7 6 7 6M7 6v12",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M7 6l7 6-7 6M17 6v12",
};
// By the letter that starts a throw's code.
const DIRECTIONS = {
  R: "M12 4v16M6 14l6 6 6-6",
  D: "M5 19 19 5M12 5h7v7M5 12v7h7",
  H: "M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5",
  V: "M12 2v20M7 7l5-5 5 5M7 17l5 5 5-5",
  J: "M12 2l3 7h7l-5.5 5 2 7.5-6.5-4.5-6.5 4.5 2-7.5L2 9h7z",
};
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// What the large button sends, by what the board waits for.
const MAIN_COMMANDS = { roll: "roll", pass: "pass", return: "last", over: "new_game" };

function icon(path) {
  return `<svg class="xds-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}

function die(inside) {
  return `<svg class="xds-die" viewBox="0 0 40 40" aria-hidden="true">
    <rect x="1" y="1" width="38" height="38" rx="9"/>${inside}</svg>`;
}

function face(number) {
  const pip = (at) =>
    `<circle cx="${10 + (at % 3) * 10}" cy="${10 + Math.floor(at / 3) * 10}" r="3.6"/>`;
  return die([...PIPS[number]].map(pip).join(""));
}

function skeleton() {
  const tool = ([name, path]) =>
    `<button data-command="${name}">${icon(path)}<span data-word="${name}"></span></button>`;
  const arrow = (name) =>
    `<button data-command="${name}" data-label="${name}">${icon(ARROWS[name])}</button>`;
  const entry = (number) =>
    `<button data-command="die" value="${number}" aria-label="${number}">${face(number)}</button>`;
  const row = (index) =>
    `<div role="group" data-label="die${index}">${[1, 2, 3, 4, 5, 6].map(entry).join("")}</div>`;
  return `
    <div class="xds-stage">
      <div class="xds-picture" aria-hidden="true"></div>
      <div class="xds-squares" role="group" data-label="board">
        ${'<button data-command="touch" tabindex="-1"></button>'.repeat(64)}
      </div>
    </div>
    <div class="xds-panel">
      <div class="xds-head">
        <div class="xds-dice"></div>
        <div><div class="xds-turn"></div><div class="xds-status" role="status"></div></div>
      </div>
      <button class="xds-main"></button>
      <div class="xds-faces">${row(0)}${row(1)}</div>
      <div class="xds-table"></div>
      <div class="xds-talk">
        <div class="xds-note" role="status"></div>
        <div class="xds-confirm">
          <button data-command="yes" data-word="yes"></button>
          <button data-command="resign_for" value="white"></button>
          <button data-command="resign_for" value="black"></button>
          <button data-command="no" data-word="no"></button>
        </div>
        <div class="xds-log"></div>
      </div>
      <div class="xds-review" hidden>
        <div class="xds-moments"></div>
        <div class="xds-confirm">
          <button data-command="close" data-word="close"></button>
          <button data-command="save_review" data-word="save_review"></button>
        </div>
      </div>
      <div class="xds-tools">${Object.entries(TOOLS).map(tool).join("")}</div>
      <div class="xds-timeline">
        ${arrow("first")}${arrow("previous")}
        <input type="range" min="0" data-label="timeline">
        ${arrow("next")}${arrow("last")}
      </div>
      <input type="file" hidden>
    </div>`;
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Screen readers repeat whatever is written again.
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function animate(node, keyframes, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  node?.animate(keyframes, { duration, easing: "ease-out" });
}

function box(rect) {
  return ["x", "y", "width", "height"].map((name) => Number(rect.getAttribute(name)));
}

// `post` takes each message, and `show` must be given the scene that answers it, with its `id` as
// `answered`.
export class Board {
  constructor(post) {
    this.post = post;
    this.root = Object.assign(document.createElement("div"), { className: "xds" });
    this.root.innerHTML = skeleton();
    this.squares = [...this.part("squares").children];
    this.squares[56].tabIndex = 0;
    [this.slider, this.chooser] = this.root.querySelectorAll("input");
    this.faces = [];
    this.slider.addEventListener("input", () => this.lookAt(this.slider.valueAsNumber));
    this.chooser.addEventListener("change", () => this.open(this.chooser.files[0]));
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.press(event));
    this.part("squares").addEventListener("pointerdown", (event) => this.drag(event));
    this.part("squares").addEventListener("focusin", ({ target }) => {
      for (const square of this.squares) square.tabIndex = square === target ? 0 : -1;
    });
  }

  part(name) {
    return this.root.querySelector(`.xds-${name}`);
  }

  say(key, number) {
    return WORDS[key][Number(this.scene.language !== "en")].replace("#", () => number);
  }

  send(command, value) {
    clearTimeout(this.timer);
    this.awaited = Math.random();
    this.note = this.toConfirm = null;
    this.root.ariaBusy = true;
    [this.isReviewing, this.isOpening] = [command === "review", command === "open"];
    if (!this.isReviewing) this.timer = setTimeout(() => this.sleep(), PATIENCE_MS);
    try {
      this.post({ id: this.awaited, command, value });
    } catch {
      this.sleep();
    }
  }

  sleep() {
    this.root.dataset.state = "asleep";
    this.drawControls();
  }

  lookAt(step) {
    this.slider.value = step;
    this.send("look_at", this.slider.valueAsNumber);
  }

  click(event) {
    const button = event.target.closest("button[data-command]");
    if (!button || button.closest('[aria-disabled="true"]') || this.wasDragged) return;
    this.isByKeyboard = event.detail === 0;
    const { scene, slider } = this;
    const { command } = button.dataset;
    if (button.matches(".xds-main") && !this.isByKeyboard) this.rest();
    const special = {
      touch: () => this.send("touch", button.value),
      die: () => this.enterDie(button),
      danger: () => this.send("show_danger", !scene.pressed.danger),
      real_dice: () => this.send("real_dice", !scene.pressed.real_dice),
      language: () => this.send("language", scene.language === "en" ? "pt" : "en"),
      review: () => (this.send("review"), this.drawControls()),
      moment: () =>
        this.send("show_moment", this.review[scene.language].moments[button.value].show),
      close: () => {
        this.review = null;
        this.drawReview();
        this.root.querySelector('[data-command="review"]').focus();
        this.lookAt(scene.steps);
      },
      save: () => this.save(scene.record),
      save_review: () => this.save(this.review[scene.language].record),
      open: () => this.chooser.click(),
      new_game: () => this.confirm(() => this.send("new_game")),
      resign: () => (scene.resigners ? this.waitFor("resigner") : this.send("resign")),
      resign_for: () => this.send("resign", button.value),
      yes: () => this.toConfirm(),
      no: () => this.send("put_down"),
      first: () => this.lookAt(0),
      previous: () => this.lookAt(slider.valueAsNumber - 1),
      next: () => this.lookAt(slider.valueAsNumber + 1),
      last: () => this.lookAt(scene.steps),
    };
    (special[command] ?? (() => this.send(command)))();
  }

  rest() {
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.drawControls();
    }, REST_MS);
    this.drawControls();
  }

  enterDie(button) {
    const rows = [...this.part("faces").children];
    const row = rows.indexOf(button.parentElement);
    this.faces[row] = Number(button.value);
    if (this.faces[1 - row]) {
      this.send("roll", this.faces.splice(0));
      if (!this.isByKeyboard) this.rest();
    } else if (this.isByKeyboard) {
      rows[1 - row].firstChild.focus();
    }
    this.drawControls();
  }

  confirm(leave) {
    if (this.scene.steps === 0) leave();
    else this.waitFor(leave);
  }

  // Waits for a yes to `what`, or for who the "resigner" is.
  waitFor(what) {
    clearTimeout(this.timer);
    [this.toConfirm, this.wasConfirming] = [what, true];
    this.drawControls();
    if (this.isByKeyboard) this.part("confirm").lastElementChild.focus();
  }

  press(event) {
    if (!isOurs(event)) return;
    const at = this.squares.indexOf(event.target);
    if (event.key === "Escape") {
      this.faces = [];
      this.send("put_down");
    } else if (event.key in KEYS && at >= 0) {
      const [across, down] = KEYS[event.key];
      const inside = (line) => Math.min(7, Math.max(0, line));
      this.squares[inside((at >> 3) + down) * 8 + inside((at % 8) + across)].focus();
      event.preventDefault();
    } else if (event.repeat && event.key === "Enter" && !event.target.closest(".xds-timeline")) {
      // A key that is held would play on, since the focus moves to whatever comes next.
      event.preventDefault();
    }
    event.stopPropagation();
  }

  // A drag is two touches: one where it starts, and one where it ends.
  drag(start) {
    const from = start.target.value;
    if (start.button !== 0 || !this.scene.squares[from]?.is_yours) return;
    const listening = new AbortController();
    const on = (name, listener) => addEventListener(name, listener, { signal: listening.signal });
    const shift = (x, y) => {
      const scale = this.side / start.target.getBoundingClientRect().width;
      const piece = this.pieceOn(from);
      if (!piece) return;
      piece.parentNode.append(piece);
      piece.style.translate = `${scale * x}px ${scale * y}px`;
    };
    const end = () => {
      listening.abort();
      shift(0, 0);
      setTimeout(() => (this.wasDragged = false));
    };
    on("pointermove", ({ clientX, clientY }) => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      if (!this.wasDragged && Math.hypot(x, y) < 10) return;
      if (!this.wasDragged) {
        this.send("put_down");
        this.send("touch", from);
      }
      this.wasDragged = true;
      shift(x, y);
    });
    on("pointercancel", end);
    on("pointerup", ({ clientX, clientY }) => {
      const under = this.root.getRootNode().elementFromPoint(clientX, clientY);
      if (this.wasDragged && this.squares.includes(under) && under.value !== from) {
        this.send("touch", under.value);
        this.dropped = this.awaited;
      }
      end();
    });
  }

  pieceOn(square) {
    const [x, y] = this.corners[square];
    return this.part("picture").querySelector(`[transform^="translate(${x} ${y})"]`);
  }

  save(record) {
    const url = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href: url, download: this.say("file") }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  async open(file) {
    if (!file) return;
    const bytes = file.size <= LARGEST_FILE && new Uint8Array(await file.arrayBuffer());
    this.chooser.value = "";
    if (!bytes) {
      this.note = this.say("too_large");
      return this.drawControls();
    }
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.confirm(() => this.send("open", text));
  }

  show(scene) {
    const before = this.scene;
    const focused = this.root.getRootNode().activeElement;
    const isNew = before && before.revision !== scene.revision;
    this.scene = scene;
    if (this.awaited && scene.answered === this.awaited) this.awaited = null;
    if (isNew) this.faces = [];
    if (scene.record !== before?.record) this.review = null;
    if (scene.review && this.isReviewing) [this.review, this.listed] = [scene.review, null];
    if (!this.awaited) this.isReviewing = false;
    Object.assign(this.root, { lang: scene.language, ariaBusy: Boolean(this.awaited) });
    Object.assign(this.root.dataset, { task: scene.task, state: before ? "awake" : "waking" });
    this.drawBoard(isNew && !(scene.answered && scene.answered === this.dropped));
    this.drawThrow(isNew);
    this.drawReview();
    this.drawControls();
    if (scene.refusal) animate(this.part("note"), { translate: ["-5px", "5px", "-3px", "0"] }, 250);
    if (this.isByKeyboard && this.root.contains(focused)) this.leadFocus(focused, before);
    if (!this.toConfirm) this.wasConfirming = false;
    if (this.awaited) return;
    clearTimeout(this.timer);
    if (scene.task === "wait" && !this.toConfirm && !this.review) {
      this.timer = setTimeout(() => this.send("advance", scene.revision), COMPUTER_PAUSE_MS);
    }
  }

  drawBoard(isNew) {
    const { svg: markup, squares, marks, slide } = this.scene;
    // The core has escaped the players' names.
    this.part("picture").innerHTML = markup;
    const svg = this.part("picture").firstElementChild;
    const { width, height } = svg.viewBox.baseVal;
    this.part("stage").style.setProperty("--shape", width / height);
    svg.removeAttribute("height");

    this.corners = {};
    svg.querySelectorAll("[data-square]").forEach((rect, index) => {
      const [name, button, [x, y, side]] = [rect.dataset.square, this.squares[index], box(rect)];
      const { piece, danger } = squares[name];
      const own = Object.keys(marks).filter((mark) => marks[mark].includes(name));
      const label = [name, piece, ...own.map((mark) => this.say(mark))];
      if (danger) label.push(this.say("reach", danger));
      [this.corners[name], this.side] = [[x, y], side];
      button.value = name;
      button.className = own.map((mark) => `xds-${mark}`).join(" ");
      button.ariaLabel = label.filter(Boolean).join(", ");
      Object.assign(button.style, {
        left: `${(100 * x) / width}%`,
        top: `${(100 * y) / height}%`,
        width: `${(100 * side) / width}%`,
        height: `${(100 * side) / height}%`,
      });
    });
    if (slide && isNew) {
      const [[fromX, fromY], [x, y]] = slide.map((name) => this.corners[name]);
      animate(this.pieceOn(slide[1]), { translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] }, 300);
    }
  }

  drawThrow(isNew) {
    const { is_spent, just_threw, table, status, log, turn } = this.scene;
    const dice = this.scene.dice ?? [0, 0];
    const sum = () => die(`<text x="20" y="28">${Number(dice[0])}</text>`);
    this.part("dice").innerHTML = dice.length === 2 ? dice.map(face).join("") : sum();
    this.part("dice").classList.toggle("xds-spent", is_spent);
    this.part("dice").dataset.side = this.scene.thrower;
    if (just_threw && isNew) {
      for (const each of this.part("dice").children) {
        animate(each, { rotate: ["-300deg", "0deg"], scale: [0.4, 1.15, 1] }, 400);
      }
    }
    write(this.part("turn"), turn ? this.say("turn", turn) : "");
    write(this.part("status"), status);
    const cells = table.map((entry) => {
      const cell = Object.assign(document.createElement("div"), { title: entry.title });
      const direction = DIRECTIONS[entry.sign[0]];
      cell.append(element("b", entry.sum), element("span", entry.sign));
      if (direction) cell.firstChild.insertAdjacentHTML("afterend", icon(direction));
      cell.classList.toggle("xds-thrown", entry.is_thrown);
      cell.classList.toggle("xds-figurine", !direction);
      return cell;
    });
    this.part("table").replaceChildren(...cells);
    this.part("log").replaceChildren(...log.map((line) => element("div", line)));
  }

  drawReview() {
    const review = this.review?.[this.scene.language];
    this.part("review").hidden = !review;
    if (review && review !== this.listed) {
      const items = review.moments.flatMap(({ heading, text, kind }, index) => {
        const button = Object.assign(element("button", text), { value: index });
        Object.assign(button.dataset, { command: "moment", kind });
        return heading === review.moments[index - 1]?.heading
          ? [button]
          : [element("b", heading), button];
      });
      const [white, black, answer] = review.conclusion;
      if (items.length) items.unshift(element("small", this.say("moment")));
      this.part("moments").replaceChildren(
        ...items,
        element("p", white),
        element("p", black),
        element("b", answer),
      );
      if (this.isByKeyboard) this.part("review").querySelector("button").focus();
    }
    this.listed = review;
    for (const button of review ? this.part("moments").querySelectorAll("button") : [])
      button.ariaPressed = review.moments[button.value].show[0] === this.scene.step;
  }

  drawControls() {
    const { task, refusal, advice, pressed, enabled, step, steps } = this.scene;
    const all = (selector) => this.root.querySelectorAll(selector);
    const control = (name) => this.root.querySelector(`.xds-tools [data-command="${name}"]`);
    for (const node of all("[data-word]")) write(node, this.say(node.dataset.word));
    for (const node of all("[data-label]")) node.ariaLabel = this.say(node.dataset.label);
    for (const [name, isOn] of Object.entries(pressed)) control(name).ariaPressed = isOn;
    for (const [name, isOn] of Object.entries(enabled))
      control(name).classList.toggle("xds-idle", !isOn);

    const main = this.part("main");
    write(main, this.say(task));
    if (task in MAIN_COMMANDS) main.dataset.command = MAIN_COMMANDS[task];
    else delete main.dataset.command;
    // A button that is really disabled would lose the focus.
    main.ariaDisabled = !(task in MAIN_COMMANDS) || Boolean(this.isResting);
    main.hidden = task === "enter";
    this.part("faces").hidden = task !== "enter";
    [...this.part("faces").children].forEach((row, index) => {
      for (const it of row.children) {
        it.ariaPressed = Number(it.value) === this.faces[index];
        it.ariaDisabled = Boolean(this.isResting);
      }
    });

    const isAsleep = this.root.dataset.state === "asleep";
    const problem =
      this.note ?? (refusal && this.isOpening ? this.say("unopened", refusal) : refusal);
    const asksWho = this.toConfirm === "resigner";
    all('[data-command="yes"]')[0].hidden = asksWho;
    for (const node of all('[data-command="resign_for"]')) {
      node.hidden = !asksWho;
      write(node, this.scene.resigners?.[node.value] ?? "");
    }
    const notes = [
      isAsleep && this.say("asleep"),
      this.toConfirm && this.say(asksWho ? "who_resigns" : "confirm"),
      problem,
      this.isReviewing && this.say("reviewing"),
      advice,
      task === "enter" && steps === 0 && this.say("enter"),
    ];
    const note = notes.find(Boolean) ?? "";
    write(this.part("note"), note);
    this.part("note").classList.toggle("xds-refused", note === problem);
    this.part("confirm").hidden = !this.toConfirm || isAsleep;
    this.slider.max = steps;
    // An answer to an earlier press must not pull the slider back.
    if (!this.awaited) this.slider.value = step;
  }

  // Takes a keyboard player to whatever is to be pressed next.
  leadFocus(focused, before) {
    const { task, revision } = this.scene;
    const hasMovedOn =
      revision !== before.revision || (task === "aim" && focused.matches(".xds-selected"));
    const next = {
      move: ".xds-movable",
      aim: ".xds-target",
      place: ".xds-target",
      enter: ".xds-faces button",
    };
    const isPlaying = focused.closest(".xds-squares, .xds-main, .xds-faces");
    if ((isPlaying && hasMovedOn) || (this.wasConfirming && !this.toConfirm))
      this.root.querySelector(next[task] ?? ".xds-main")?.focus();
  }
}

// Keys with a modifier are the page's shortcuts, such as Shift+Enter and Ctrl+S.
function isOurs({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  const isUsed = /^(Arrow.*|Enter| |Escape|Tab|Home|End|Page.*)$/.test(key);
  return isUsed && !(ctrlKey || altKey || metaKey || (shiftKey && key !== "Tab"));
}

function render({ model, el }) {
  const board = new Board((message) => model.send(message));
  const show = () => board.show(model.get("_scene"));
  // JupyterLab takes the arrows and Enter for moving between cells, unless this mark says not to.
  const claim = (event) => board.root.toggleAttribute("data-lm-suppress-shortcuts", isOurs(event));
  const hideStill = element("style", `.${model.get("_still_name")} { display: none !important }`);
  el.append(board.root, hideStill);
  addEventListener("keydown", claim, true);
  model.on("change:_scene", show);
  show();
  // An exported page, or one whose kernel is gone, never answers.
  board.send("hello");
  return () => {
    removeEventListener("keydown", claim, true);
    model.off("change:_scene", show);
    clearTimeout(board.timer);
  };
}

export default { render };
