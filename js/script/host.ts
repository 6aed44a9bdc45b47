// Carries a board's messages to the worker, one at a time, and keeps what comes back.

import { Board } from "../../ui/script/board.js";
import type { Carrier, Message } from "../../ui/script/line.js";
import type { Word } from "../../ui/script/words.js";
import { XadrezSorteError } from "./error.js";
import type { Keeper } from "./keeper.js";
import { Server } from "./server.js";

/** What the element does for its host. */
interface Owner {
  settings(): Pick<Call, "attributes" | "language">;
  /** Is told of each answer once the board has drawn it, the first one too. */
  follow(board: Board, served: Served, command: string): void;
  /** Is told that the host has stopped, for an error or else because another tab plays. */
  giveUp(error?: XadrezSorteError): void;
  onDepth(depth: number): void;
}

export class Host implements Carrier {
  board?: Board;
  readonly shelfNote: Word;
  readonly onDepth: Owner["onDepth"];
  readonly #server = new Server();
  #queue = Promise.resolve();
  #review: "unwanted" | "wanted" | "running" = "unwanted";
  #changed: Changed | null = null;
  #isStopped = false;

  constructor(
    readonly keeper: Keeper,
    readonly owner: Owner,
  ) {
    keeper.takeOver();
    this.onDepth = owner.onDepth;
    this.shelfNote = keeper.name ? "shelf_limit" : "shelf_in_page";
    this.post({ id: 0, command: "hello" });
  }

  get isUnkept(): boolean {
    return this.keeper.isUnkept;
  }

  get isFamilyUnkept(): boolean {
    return this.keeper.family.isOnlyInTab("family");
  }

  get damaged(): string | null {
    return this.keeper.stored.damaged;
  }

  /** It waits its turn, or the call that is under way would bring the value back. */
  forget(key: "damaged" | "language"): void {
    this.#queue = this.#queue.then(() => {
      if (this.#isStopped || !this.keeper.isOwner) return;
      this.keeper.keep({ ...this.keeper.stored, [key]: null });
    });
    this.board?.greet();
  }

  /** Follows attributes that have changed. A new game has the new players too. */
  apply(changed: Changed): void {
    if (this.#changed !== "game") this.#changed = changed;
    this.board?.greet();
  }

  post(message: Message): void {
    if (message.command === "review") this.#review = "wanted";
    this.#queue = this.#queue.then(() =>
      this.#carry(message).catch((it) => this.#fail(message, it)),
    );
  }

  cancelReview(): void {
    if (this.#review === "running") this.#server.drop();
    this.#review = "unwanted";
  }

  stop(): void {
    this.#isStopped = true;
    this.#server.drop();
    this.board?.stop();
  }

  async #carry(message: Message): Promise<void> {
    if (this.#isStopped) return;
    const hello = { id: message.id, command: "hello" };
    if (message.command === "review") {
      if (this.#review === "unwanted") return this.#carry(hello);
      this.#review = "running";
    }
    const [stored, { earlier }, changed] = [this.keeper.read(), this.keeper, this.#changed];
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const random = (high >>> 11) * 2 ** 32 + low;
    this.#changed = null;
    const served = await this.#server
      .call({ message, stored, earlier, changed, random, ...this.owner.settings() })
      .finally(() => (this.#review = this.#review === "running" ? "wanted" : this.#review));
    if (!served) this.#changed ??= changed;
    if (!served || this.#isStopped) return this.#carry(hello);
    if (!this.keeper.isOwner) return this.owner.giveUp();
    this.keeper.keep(served.stored);
    this.board?.receive(served.reply);
    this.board ??= new Board(this, served.reply);
    this.owner.follow(this.board, served, message.command);
  }

  /** Even a message that fails is answered, so that the game can still be saved. */
  #fail({ id }: Message, error: unknown): void {
    if (this.#isStopped) return;
    if (error instanceof XadrezSorteError) this.owner.giveUp(error);
    else if (this.board)
      this.board.receive({
        ...this.board.reply,
        is_put_aside: false,
        is_family_opened: false,
        id,
        failure: String(error),
      });
    else {
      const english = `This browser cannot run the game. (${error})`;
      const portuguese = `Este navegador não consegue rodar o jogo. (${error})`;
      this.owner.giveUp(new XadrezSorteError("cannot-run", english, portuguese));
    }
  }
}
