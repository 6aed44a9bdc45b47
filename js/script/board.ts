// `xadrez-sorte/board`: the custom element.

import type { Board } from "../../ui/script/board.js";
import { element } from "../../ui/script/dom.js";
import styles from "../generated/styles.txt";
import { XadrezSorteError } from "./error.js";
import { Host } from "./host.js";
import type { Language } from "./index.js";
import { Keeper } from "./keeper.js";
import { notice } from "./notice.js";
import type { BoardAttributes, BoardEvents, BoardProps, Listen } from "./props.js";

export type { BoardAttributes, BoardEvents, BoardProps };

declare global {
  interface HTMLElementTagNameMap {
    "xadrez-sorte-board": XadrezSorteBoard;
  }
}

/** A server that renders a page imports this too, and has no elements. */
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & BoardAttributes;

const OF_GAME = ["white", "black", "start", "rules", "seed"];
const PROPERTIES = [...OF_GAME, "keep", "theme", "menu"];

export class XadrezSorteBoard extends Base {
  static observedAttributes = [...OF_GAME, "lang", "keep"];
  declare addEventListener: Listen;
  declare removeEventListener: Listen;

  readonly #frame = element("div", {});
  readonly #languages = new MutationObserver((changes) => {
    if (changes.some((it) => it.target !== this && it.target.contains(this)))
      this.#followLanguage();
  });
  #keeper?: Keeper;
  #host?: Host;
  #listening?: AbortController;
  /** What the page was last told. */
  #told = { change: "", language: "", screens: 0 };
  /** A record that was set, until it is shown or refused. */
  #offered?: string;
  #hasFailed = false;
  /** The start screen of a first visit is the board itself, and no screen over it. */
  #baseDepth = 0;

  constructor() {
    super();
    const [root, sheet] = [this.attachShadow({ mode: "open" }), new CSSStyleSheet()];
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);
  }

  /**
   * The game, as the text of an `.xds` file. One that is set shows a moment later, with a `change`.
   * Setting "" starts a new game.
   */
  get record(): string {
    return this.#offered ?? this.#told.change;
  }

  set record(record: string | null | undefined) {
    if (record === "" && this.#host?.board) this.#host.apply("game");
    if (!record || record === this.record) return;
    if (typeof record !== "string") {
      const why = ["A record is a string.", "Um registro é um texto."] as const;
      throw new XadrezSorteError("bad-argument", ...why);
    }
    this.#offered = record;
    this.#openOffered();
  }

  /** Closes the screens over the game, the top one first, until so many are left. */
  closeScreens(left = 0): void {
    const layers = this.#host?.board?.layers;
    const lowest = layers?.stack[this.#baseDepth + left];
    if (lowest) layers?.close(lowest.name);
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides its accessor.
    for (const name of [...PROPERTIES, "record"].filter((it) => Object.hasOwn(this, it))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#languages.observe(document, { attributeFilter: ["lang"], subtree: true });
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("storage", () => this.#host?.keeper.isOwner === false && this.#giveUp(), {
      signal,
    });
    /** Asks before a game that the browser did not take is closed. */
    const guard = (event: Event) =>
      this.#host?.isUnkept && this.#host.board?.scene.steps && event.preventDefault();
    addEventListener("beforeunload", guard, { signal });
    this.#start();
  }

  disconnectedCallback(): void {
    this.#languages.disconnect();
    this.#listening?.abort();
    this.#listening = undefined;
    this.#stop();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "lang") this.#followLanguage();
    if (name === "lang" || !this.#listening || before === now) return;
    if (this.#hasFailed || name === "keep") this.#start();
    if (name !== "keep")
      this.#host?.apply(name === "white" || name === "black" ? "players" : "game");
  }

  /** The site's new language replaces the one that the person chose on the board. */
  #followLanguage(): void {
    if (this.#language !== this.#told.language) this.#host?.forget("language");
  }

  get #language(): Language {
    const tags = [this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages];
    return /^pt/i.test(tags.find((tag) => /^(en|pt)\b/i.test(tag)) ?? "") ? "pt-BR" : "en";
  }

  #start(): void {
    this.#stop();
    this.#hasFailed = false;
    const name = this.getAttribute("keep") || null;
    if (this.#keeper?.name !== name) this.#keeper = new Keeper(name);
    const attributes = () => Object.fromEntries(OF_GAME.map((it) => [it, this.getAttribute(it)]));
    this.#host = new Host(this.#keeper, {
      settings: () => ({ attributes: attributes() as Attributes, language: this.#language }),
      follow: (board, served, command) => this.#follow(board, served, command),
      giveUp: (error) => this.#giveUp(error),
      onDepth: (depth) => {
        this.#baseDepth = Math.min(this.#baseDepth, depth);
        this.#tellIfNew("screens", depth - this.#baseDepth);
      },
    });
  }

  #stop(): void {
    this.#host?.onDepth(0);
    this.#host?.stop();
    this.#host = undefined;
    this.#frame.replaceChildren();
  }

  async #openOffered(): Promise<void> {
    const board = this.#host?.board;
    if (!board || !this.#offered) return;
    await board.openFile(new File([this.#offered], ""), true);
    // It was too large to be sent.
    if (board.problem) this.#refuse([board.problem, board.problem]);
  }

  #refuse(why: [string, string]): void {
    this.#offered = undefined;
    this.#tell("error", new XadrezSorteError("bad-record", ...why));
  }

  #follow(board: Board, { reply, steps, end }: Served, command: string): void {
    const { scene, game, unopened } = reply;
    const isFirst = !board.root.isConnected;
    if (isFirst) {
      board.root.part.add("board");
      this.#frame.replaceChildren(board.root);
      this.#baseDepth = Number(this.hasAttribute("menu") && scene.revision === 0);
      if (this.#baseDepth) board.openForm("play");
      // Opening the game that is kept already would leave a copy, and lose what can be redone.
      if (this.#offered === game.record) this.#offered = undefined;
      this.#openOffered();
    }
    const hasStars = reply.family.children.some((it) => it.done.length > 0 || it.name);
    if (scene.steps > 0 || game.has_others || hasStars) this.#keeper?.askToPersist();
    this.#tellIfNew("language", scene.language);

    const mistake = command === "open" && (unopened ?? scene.mistake);
    if (command === "open") this.#offered = undefined;
    // A page that saves at each change must not write a blank game, or a part, over its own record.
    const isBlank = command === "advance" && !board.isUsed && scene.steps === 0;
    if (isFirst || isBlank || this.#offered || mistake) this.#told.change = game.record;
    if (isFirst) this.#tell("ready", this.record);
    if (mistake) this.#refuse(mistake);
    this.#tellIfNew("change", game.record);
    for (const step of steps) this.#tell("step", step);
    if (end) this.#tell("end", end);
  }

  /** Shows the error in the board's place or, without one, offers to take over from the other tab. */
  #giveUp(error?: XadrezSorteError): void {
    const language = this.#told.language || this.#language;
    this.#stop();
    this.#hasFailed = Boolean(error);
    this.#frame.append(notice(language, error?.describe(language), () => this.#start()));
    if (error) this.#tell("error", error);
  }

  #tellIfNew(name: "change" | "language" | "screens", detail: string | number): void {
    if (this.#told[name] === detail) return;
    this.#told = { ...this.#told, [name]: detail };
    this.#tell(name, detail);
  }

  /** An error that bubbled would reach the window's `onerror`. */
  #tell(name: keyof BoardEvents, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" }));
  }
}

for (const name of PROPERTIES) {
  Object.defineProperty(XadrezSorteBoard.prototype, name, {
    get(this: HTMLElement) {
      return name === "menu" ? this.hasAttribute(name) : (this.getAttribute(name) ?? undefined);
    },
    set(this: HTMLElement, value: unknown) {
      if ((value ?? false) === false) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

if (globalThis.customElements && !customElements.get("xadrez-sorte-board")) {
  customElements.define("xadrez-sorte-board", XadrezSorteBoard);
}
