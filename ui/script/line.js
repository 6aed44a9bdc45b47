// The messages that are on their way to the session.

/** @typedef {{id: number, command: string, value?: unknown}} Message `command.rs` has the commands. */

/**
 * @typedef {object} Carrier What a host gives the board.
 * @property {(message: Message) => void} post Its reply must go to `Board.receive`, in order.
 * @property {() => void} [cancelReview] Drops a review that is being made, if the host can.
 * @property {boolean} isFamilyUnkept Whether the browser refuses to store the children.
 * @property {boolean} [isUnkept] Whether the game is to be stored, and the browser refuses.
 * @property {string | null} [damaged] What is left of stored games that could not be read.
 * @property {(key: "damaged") => void} [forget] Is told that it has been saved.
 * @property {import("./words.js").Word} shelfNote The note on how long the host keeps old games.
 * @property {number} [patience] Milliseconds after which a host that is silent counts as gone.
 * @property {(depth: number) => void} [onDepth] Is told how many layers are open.
 */

export class Line {
  /** @type {Message[]} */
  unanswered = [];
  /** Starts at random: a widget's view also gets the other views' replies, and an id is a seed. */
  lastId = crypto.getRandomValues(new Uint16Array(3)).reduce((id, it) => id * 2 ** 16 + it);
  /** @type {"waking" | "awake" | "asleep"} */
  state = "waking";
  timer = 0;
  /** What is to be done once a message is answered. @type {[Message, () => void][]} */
  postponed = [];

  /** @param {Carrier} carrier @param {() => void} onSleep */
  constructor(carrier, onSleep) {
    this.carrier = carrier;
    this.sleep = () => {
      this.state = "asleep";
      onSleep();
      this.doPostponed();
    };
  }

  /** @param {string} command @param {unknown} [value] */
  send(command, value) {
    const message = { id: ++this.lastId, command, value };
    if (this.unanswered.push(message) === 1) this.watch();
    try {
      this.carrier.post(message);
    } catch {
      this.sleep();
    }
  }

  /**
   * Marks a reply's message, and all earlier ones, as answered. Returns that message, or undefined
   * if it was not ours.
   * @param {Reply} reply
   */
  settle(reply) {
    const at = this.unanswered.findIndex((it) => it.id === reply.id);
    if (at < 0) return undefined;
    const answered = this.unanswered.splice(0, at + 1).pop();
    this.state = "awake";
    this.watch();
    return answered;
  }

  /** Does the work once all that was sent so far is answered. @param {() => void} work */
  afterAnswers(work) {
    // Do not wait for a review: it changes nothing, and may take long.
    const last = this.unanswered.findLast((it) => it.command !== "review");
    if (last && this.state === "awake") this.postponed.push([last, work]);
    else work();
  }

  /** Does the postponed work whose messages are answered or, if the host is gone, all of it. */
  doPostponed() {
    while (this.postponed.length > 0) {
      if (this.state === "awake" && this.unanswered.includes(this.postponed[0][0])) return;
      this.postponed.shift()?.[1]();
    }
  }

  /** Restarts the timer after which the host counts as gone. A review has no time limit. */
  watch() {
    clearTimeout(this.timer);
    const [{ patience }, [next]] = [this.carrier, this.unanswered];
    if (patience && next && next.command !== "review")
      this.timer = setTimeout(this.sleep, patience);
  }
}
