// Draws the scene that Python sends, and reports what is clicked. It knows no rule of the game.

const COMPUTER_PAUSE_MS = 800;
const PATIENCE_MS = 4000;

// Line drawings in a box of 24, so that no font is needed.
const TOOLS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  danger: "M12 3 22 20H2zM12 10v4M12 17v.1",
  real_dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  resign: "M5 21V4h14l-3 4 3 4H5",
  new: "M12 5v14M5 12h14",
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
const MAIN_COMMANDS = { roll: "roll", pass: "pass", return: "last", over: "new" };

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
  return `
    <div class="xds-stage">
      <div class="xds-picture" aria-hidden="true"></div>
      <div class="xds-squares" role="group" data-label="board">
        ${'<button data-command="square" tabindex="-1"></button>'.repeat(64)}
      </div>
    </div>
    <div class="xds-panel">
      <div class="xds-head">
        <div class="xds-dice"></div>
        <div class="xds-status" role="status"></div>
      </div>
      <button class="xds-main"></button>
      <div class="xds-faces">${[1, 2, 3, 4, 5, 6].map(entry).join("")}</div>
      <div class="xds-table"></div>
      <div class="xds-talk">
        <div class="xds-note" role="status"></div>
        <div class="xds-confirm">
          <button data-command="yes" data-word="yes"></button>
          <button data-command="cancel" data-word="cancel"></button>
        </div>
        <div class="xds-log"></div>
      </div>
      <div class="xds-tools">${Object.entries(TOOLS).map(tool).join("")}</div>
      <div class="xds-timeline">
        ${arrow("first")}${arrow("previous")}
        <input type="range" min="0" data-label="timeline">
        ${arrow("next")}${arrow("last")}
      </div>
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

class View {
  constructor(model, host) {
    this.model = model;
    this.root = Object.assign(document.createElement("div"), { className: "xds" });
    this.root.innerHTML = skeleton();
    // Otherwise JupyterLab takes the arrows and Enter for moving between cells.
    this.root.dataset.lmSuppressShortcuts = "true";
    this.squares = [...this.part("squares").children];
    this.squares[56].tabIndex = 0;
    this.slider = this.root.querySelector("input");
    this.slider.addEventListener("input", () => this.send("seek", this.slider.valueAsNumber));
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.press(event));
    this.part("squares").addEventListener("focusin", ({ target }) => {
      for (const square of this.squares) square.tabIndex = square === target ? 0 : -1;
    });
    host.append(
      this.root,
      element("style", `.${model.get("_still_name")} { display: none !important }`),
    );
  }

  part(name) {
    return this.root.querySelector(`.xds-${name}`);
  }

  send(command, value) {
    this.model.send({ command, value });
    this.stop();
    this.timer = setTimeout(
      () => write(this.part("note"), this.scene.words.no_answer),
      PATIENCE_MS,
    );
  }

  stop() {
    clearTimeout(this.timer);
  }

  click(event) {
    const button = event.target.closest("button[data-command]");
    if (!button) return;
    this.isByKeyboard = event.detail === 0;
    const { command } = button.dataset;
    if (command === "save") return this.save();
    const translated = {
      square: ["square", button.value],
      die: ["die", Number(button.value)],
      yes: ["new", true],
      first: ["seek", 0],
      previous: ["step", -1],
      next: ["step", 1],
      last: ["seek", this.scene.steps],
    };
    this.send(...(translated[command] ?? [command]));
  }

  press(event) {
    const at = this.squares.indexOf(event.target);
    if (event.key === "Escape") {
      this.send("cancel");
    } else if (event.key in KEYS && at >= 0) {
      const [across, down] = KEYS[event.key];
      const inside = (line) => Math.min(7, Math.max(0, line));
      this.squares[inside((at >> 3) + down) * 8 + inside((at % 8) + across)].focus();
      event.preventDefault();
    }
    event.stopPropagation();
  }

  save() {
    const url = URL.createObjectURL(new Blob([this.scene.record], { type: "text/plain" }));
    Object.assign(document.createElement("a"), {
      href: url,
      download: this.scene.words.file,
    }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  draw() {
    const before = this.scene;
    const scene = (this.scene = this.model.get("_scene"));
    const focused = this.root.getRootNode().activeElement;
    const isOneStepOn = before?.shown === scene.shown - 1;
    this.root.lang = scene.language;
    Object.assign(this.root.dataset, {
      task: scene.task,
      turn: scene.turn ?? "",
      revision: scene.revision,
    });
    this.drawBoard(isOneStepOn);
    this.drawThrow(isOneStepOn);
    this.drawControls();
    if (this.isByKeyboard && this.root.contains(focused)) this.leadFocus(focused, before);
    this.stop();
    if (scene.task === "wait" && !scene.is_confirming) {
      this.timer = setTimeout(() => this.send("advance", scene.revision), COMPUTER_PAUSE_MS);
    }
  }

  drawBoard(isOneStepOn) {
    const { svg: markup, squares, move } = this.scene;
    // The core has escaped the players' names.
    this.part("picture").innerHTML = markup;
    const svg = this.part("picture").firstElementChild;
    const [paper, ...others] = [...svg.querySelectorAll("rect")].map(box);
    // The panel shows the dice and the caption, so the picture's own are cut off.
    const [width, height] = [paper[2], Math.max(...others.map(([, y, , tall]) => y + tall)) + 8];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.removeAttribute("height");

    const corners = {};
    svg.querySelectorAll("[data-square]").forEach((rect, index) => {
      const [name, button, [x, y, side]] = [rect.dataset.square, this.squares[index], box(rect)];
      corners[name] = [x, y];
      button.value = name;
      button.className = squares[name].marks.map((mark) => `xds-${mark}`).join(" ");
      button.setAttribute("aria-label", squares[name].label);
      Object.assign(button.style, {
        left: `${(100 * x) / width}%`,
        top: `${(100 * y) / height}%`,
        width: `${(100 * side) / width}%`,
        height: `${(100 * side) / height}%`,
      });
    });
    if (move && isOneStepOn) {
      const [[fromX, fromY], [x, y]] = move.map((name) => corners[name]);
      const piece = svg.querySelector(`[transform^="translate(${x} ${y})"]`);
      animate(piece, { translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] }, 300);
    }
  }

  drawThrow(isOneStepOn) {
    const { dice, is_thrown, table, status, log, move } = this.scene;
    const sum = () => die(`<text x="20" y="28">${Number(dice[0])}</text>`);
    this.part("dice").innerHTML = dice.length === 2 ? dice.map(face).join("") : sum();
    this.part("dice").classList.toggle("xds-spent", !is_thrown);
    if (is_thrown && isOneStepOn && !move) {
      for (const each of this.part("dice").children) {
        animate(each, { rotate: ["-300deg", "0deg"], scale: [0.4, 1.15, 1] }, 400);
      }
    }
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

  drawControls() {
    const { words, task, note, is_refused, is_confirming, pressed, shown, steps } = this.scene;
    for (const node of this.root.querySelectorAll("[data-word]"))
      write(node, words[node.dataset.word]);
    for (const node of this.root.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", words[node.dataset.label]);
    }
    for (const [name, isOn] of Object.entries(pressed)) {
      this.root.querySelector(`[data-command="${name}"]`).setAttribute("aria-pressed", isOn);
    }
    const main = this.part("main");
    write(main, words[task]);
    // A button that is really disabled would lose the focus.
    main.setAttribute("aria-disabled", !(task in MAIN_COMMANDS));
    if (task in MAIN_COMMANDS) main.dataset.command = MAIN_COMMANDS[task];
    else delete main.dataset.command;
    main.hidden = task === "enter";
    this.part("faces").hidden = task !== "enter";
    this.part("confirm").hidden = !is_confirming;
    write(this.part("note"), note);
    this.part("note").classList.toggle("xds-refused", is_refused);
    if (is_refused) animate(this.part("note"), { translate: ["-5px", "5px", "-3px", "0"] }, 250);
    Object.assign(this.slider, { max: steps, value: shown });
  }

  // Takes a keyboard player to whatever is to be pressed next.
  leadFocus(focused, before) {
    const { task, steps, is_confirming } = this.scene;
    const isPlaying = focused.closest(".xds-squares, .xds-main, .xds-faces");
    const hasMovedOn =
      steps !== before.steps || (task === "aim" && focused.matches(".xds-selected"));
    const hasConfirmed = before.is_confirming && !is_confirming;
    const next = {
      move: ".xds-movable",
      aim: ".xds-target",
      place: ".xds-target",
      enter: ".xds-faces button",
    };
    if (is_confirming) this.part("confirm").lastElementChild.focus();
    else if ((isPlaying && hasMovedOn) || hasConfirmed)
      this.root.querySelector(next[task] ?? ".xds-main")?.focus();
  }
}

function render({ model, el }) {
  const view = new View(model, el);
  const draw = () => view.draw();
  model.on("change:_scene", draw);
  draw();
  return () => {
    model.off("change:_scene", draw);
    view.stop();
  };
}

export default { render };
