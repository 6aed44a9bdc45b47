// The notebook's board as a page of its own, with a screen to start a game and one for the rules.

Object.assign(WORDS, {
  rules: ["Rules", "Regras"],
  more: ["More", "Mais"],
  motto: ["Chess with two dice", "Xadrez com dois dados"],
  opponent: ["Who plays?", "Quem joga?"],
  computer: ["Me against the computer", "Eu contra o computador"],
  people: ["Two people", "Duas pessoas"],
  level: [
    "The computer's level: 0 is easy, 5 is hard",
    "Nível do computador: 0 é fácil, 5 é difícil",
  ],
  side: ["My pieces", "Minhas peças"],
  white: ["White", "Brancas"],
  black: ["Black", "Pretas"],
  names: ["Names, if you like", "Nomes, se quiser"],
  dice: ["Which dice?", "Com quais dados?"],
  screen_dice: ["On the screen", "Os da tela"],
  own_dice: ["Our own", "Os nossos"],
  house: ["House rules", "Regras da casa"],
  house1: ["The knight makes any L on 4, 5, 7 and 8", "O cavalo faz qualquer L com 4, 5, 7 e 8"],
  house2: ["A promotion waits for the next turn", "A promoção espera a próxima vez"],
  house4: ["On a 2, a promoted pawn itself comes back", "Com 2, o próprio peão promovido volta"],
  play: ["Play!", "Jogar!"],
  how: ["How to play", "Como jogar"],
  back: ["Back", "Voltar"],
  lesson0: [
    "Throw two dice. Their sum says how a piece moves: an 8 is two squares forward, or back if not a pawn. If you can move, you must.",
    "Jogue dois dados. A soma diz como uma peça anda: 8 são duas casas na vertical. Quem pode andar tem de andar.",
  ],
  lesson1: [
    "Land on a piece to capture it. Pawns go forward and sideways, and back only on a 2. Only the knight jumps.",
    "Pare em cima de uma peça para capturá-la. O peão anda para a frente e para os lados, e só volta com 2. Só o cavalo pula.",
  ],
  lesson2: [
    "A pawn at the other end throws again. The sum picks a piece from your reserve, which replaces it and starts on your first row. If that piece is gone, try again next turn. A queen, rook, bishop or knight that gets there brings a pawn back.",
    "O peão que chega à última fileira joga os dados de novo. A soma sorteia uma peça da reserva, que entra na sua primeira fileira, e o peão sai. Se ela não está na reserva, tente na próxima vez. Rainha, torre, bispo ou cavalo que chega lá traz um peão de volta.",
  ],
  lesson3: [
    "To win: capture the king, take your king to the other end, or capture every piece on the board.",
    "Para vencer: capture o rei, leve o seu rei à última fileira ou capture todas as peças do tabuleiro.",
  ],
  lesson4: [
    "What each sum of two dice allows. A pawn cannot use the dots behind it, except on a 2.",
    "O que cada soma dos dois dados permite. O peão não usa os pontos de trás, a não ser com 2.",
  ],
  unkept: [
    "This browser does not keep the game. Save it before you leave.",
    "Este navegador não guarda o jogo. Salve antes de sair.",
  ],
  damaged: [
    "The last game could not be read. Save what is left of it",
    "Não deu para ler o último jogo. Salvar o que sobrou dele",
  ],
});
Object.assign(TOOLS, {
  rules: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1M12 2a10 10 0 1 0 .01 0z",
  more: "M4 7h16M4 12h16M4 17h16",
});

function screens() {
  const word = (tag, key, more = "") => `<${tag} data-word="${key}" ${more}></${tag}>`;
  const button = (key, more = "") =>
    word("button", key, `type="button" data-command="${key}" ${more}`);
  const choice = (name, value, label, isChosen) =>
    `<label><input type="radio" name="${name}" value="${value}" ${isChosen ? "checked" : ""}>${label}</label>`;
  const pair = (name, keys) => keys.map((key, at) => choice(name, key, word("span", key), !at));
  const group = (key, items) =>
    `<fieldset class="${key}">${word("legend", key)}${items.join("")}</fieldset>`;
  const name = (side) =>
    `<input name="${side}" maxlength="40" autocomplete="off" data-label="${side}">`;
  const house = (bit) =>
    `<label><input type="checkbox" name="house" value="${bit}">${word("span", `house${bit}`)}</label>`;
  const lesson = (at) => `<figure><div></div>${word("figcaption", `lesson${at}`)}</figure>`;
  return `
    <dialog class="start" data-label="new_game"><form>
      <header>${face(5)}<div><h1>Xadrez da Sorte</h1>${word("p", "motto")}</div>${face(2)}</header>
      ${button("damaged", "hidden")}
      ${group("opponent", pair("opponent", ["computer", "people"]))}
      ${group(
        "level",
        [0, 1, 2, 3, 4, 5].map((level) => choice("level", level, level, level === 1)),
      )}
      ${group("side", pair("side", ["white", "black"]))}
      ${group("names", ["white", "black"].map(name))}
      ${group("dice", pair("dice", ["screen_dice", "own_dice"]))}
      <details>${word("summary", "house")}${[1, 2, 4].map(house).join("")}</details>
      <footer>${word("button", "play", 'class="go" autofocus')}${["how", "language", "back"].map((it) => button(it)).join("")}</footer>
    </form></dialog>
    <dialog class="rules" data-label="how">
      <header>${word("h1", "how")}${button("back")}</header>
      <div class="lessons">${[0, 1, 2, 3, 4].map(lesson).join("")}</div>
    </dialog>`;
}

class Page extends Board {
  host = new Host();

  constructor() {
    super((message) => this.ask(message));
    const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
    this.language = [storage.get("language"), ...spoken, "en"].find((it) =>
      ["en", "pt"].includes(it),
    );
    this.root.insertAdjacentHTML("beforeend", screens());
    [this.startScreen, this.rulesScreen] = this.root.querySelectorAll("dialog");
    this.form = this.root.querySelector("form");
    this.form.addEventListener("submit", (event) => this.start(event));
    addEventListener("storage", () => this.isReviewing || this.send("hello"));
  }

  // The worker always answers, however long a slow phone thinks.
  sleep() {}

  send(command, value) {
    const own = {
      new_game: () => (this.startScreen.showModal(), super.send("hello")),
      back: () => {
        (this.rulesScreen.open ? this.rulesScreen : this.startScreen).close();
        super.send("hello");
      },
      how: () => super.send("rules"),
      more: () => this.root.classList.toggle("unfolded"),
      damaged: () => (
        this.save(storage.get("damaged")),
        storage.set("damaged", ""),
        super.send("hello")
      ),
      language: () => (storage.set("language", (this.language = value)), super.send("hello")),
      open: () => super.send("open", [...bytesOf(value)]),
      // The computer does not play behind a screen.
      advance: () =>
        this.isCovered()
          ? (this.timer = setTimeout(() => this.send(command, value), REST_MS))
          : super.send(command, value),
    };
    (own[command] ?? (() => super.send(command, value)))();
  }

  isCovered() {
    return this.startScreen.open || this.rulesScreen.open;
  }

  click(event) {
    const staysOpen = '.xds-timeline, [data-command="more"]';
    if (!event.target.closest(staysOpen)) this.root.classList.remove("unfolded");
    super.click(event);
  }

  start(event) {
    event.preventDefault();
    const form = new FormData(this.form);
    const isComputer = (side) => form.get("opponent") === "computer" && form.get("side") !== side;
    const sides = ["white", "black"];
    this.startScreen.close();
    this.send("start", {
      names: sides.map((side) => (isComputer(side) ? "" : form.get(side).trim())),
      levels: sides.map((side) => (isComputer(side) ? Number(form.get("level")) : null)),
      real_dice: form.get("dice") === "own_dice",
      rules: form.getAll("house").reduce((bits, bit) => bits | bit, 0),
    });
  }

  async ask({ id, ...request }) {
    const scene = await this.host.ask({ ...request, language: this.language });
    if (!scene) return;
    if (scene.error) return document.body.prepend(element("p", scene.error));
    const isFirst = !this.scene;
    // A board's first scene is only a picture, until something has answered it.
    this.scene ??= scene;
    if (unkept.has("session") && scene.steps === 0)
      scene.advice ||= WORDS.unkept[Number(this.language === "pt")];
    this.show({ ...scene, answered: id });
    document.documentElement.lang = scene.language;
    for (const side of ["white", "black"]) this.form[side].placeholder = this.say(side);
    this.form.querySelector('[data-command="back"]').hidden = scene.revision === 0;
    this.form.querySelector('[data-command="damaged"]').hidden = !storage.get("damaged");
    if (isFirst && scene.revision === 0) this.startScreen.showModal();
    if (request.command === "start")
      this.root.querySelector(".xds-main:not([hidden]), .xds-faces:not([hidden]) button").focus();
    if (scene.lessons) {
      this.rulesScreen
        .querySelectorAll("figure > div")
        .forEach((it, at) => (it.innerHTML = scene.lessons[at]));
      this.rulesScreen.showModal();
    }
  }
}

const page = new Page();
const dark = matchMedia("(prefers-color-scheme: dark)");
(dark.onchange = () => document.documentElement.classList.toggle("dark", dark.matches))();
document.body.append(page.root);
page.send("hello");
