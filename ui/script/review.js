// The review in the panel: one player's at a time, with its verdict first.

import { all, element, fill, focused, focusFirst, part } from "./dom.js";

/** @typedef {import("./words.js").Words} Words */

export class ReviewPanel {
  /** It is kept until the game changes. @type {Review | undefined} */
  review;
  /** Whose review is shown. */
  tab = 0;
  /** @type {Moment | undefined} */
  moment;
  /** The mistakes that have been tried again. Only those show their answer. @type {Set<Moment>} */
  tried = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = part(root, "review");
  }

  get player() {
    return this.review?.players[this.tab];
  }

  /** @param {Review} [review] */
  set(review) {
    [this.review, this.tab, this.moment] = [review, 0, undefined];
  }

  /** The board without the answer, while that is still to be found. @param {Moment} moment */
  riddle(moment) {
    return this.tried.has(moment) ? null : moment.riddle;
  }

  /** @param {Scene} scene @param {Words} words */
  draw(scene, words) {
    if (this.moment && scene.trial && scene.trial !== "open") this.tried.add(this.moment);
    const [{ player }, focus] = [this, focused(this.root)];
    const tabs = (this.review?.players ?? []).map(({ side }, at) =>
      this.button("review_tab", at, at === this.tab, words.name(scene.heading, side)),
    );
    fill(part(this.root, "tabs"), tabs.length > 1 ? tabs : []);
    const waiting = [element("p", { role: "status" }, words.say("reviewing"))];
    fill(part(this.root, "moments"), player ? this.told(player, words) : waiting);
    for (const it of all(this.root, "[data-command$=_review]")) it.hidden = !player;
    // The button that had the focus may have been drawn anew.
    if (focus instanceof HTMLButtonElement && !focus.isConnected) {
      focusFirst(this.root, `[data-command=${focus.dataset.command}][value="${focus.value}"]`);
    }
  }

  /** @param {PlayerReview} player @param {Words} words */
  told({ verdict, moments, tip, accuracy }, words) {
    const [result, answer] = words.pick(verdict);
    const cards = moments.map((moment, at) => {
      const isChosen = moment === this.moment;
      const heading = element("b", {}, words.pick(moment.heading));
      const card = element("div", { class: "xds-moment", "data-kind": moment.kind });
      const text = this.riddle(moment) ? words.say("riddle", moment.turn) : words.pick(moment.text);
      card.append(this.button("moment", at, isChosen, heading, text));
      if (!isChosen) return card;
      const again = { class: "xds-go", "data-command": "try_again" };
      if (moment.riddle) card.append(element("button", again, words.say("try_again")));
      const thrown = moment.throw && words.say("thrown", words.pick(moment.throw));
      const arrows =
        moment.kind === "lesson" && words.say(this.riddle(moment) ? "arrow" : "arrows");
      card.append(element("small", {}, thrown, " ", arrows));
      return card;
    });
    return [
      element("p", {}, element("b", {}, result), " ", answer),
      ...(cards.length ? [element("small", {}, words.say("choose_moment"))] : []),
      ...cards,
      element("p", {}, element("b", {}, words.pick(tip))),
      element("p", {}, words.say("accuracy", words.pick(accuracy))),
    ];
  }

  /** @type {(command: string, value: number, isOn: boolean, ...inside: (Node | string)[]) => Node} */
  button(command, value, isOn, ...inside) {
    const attributes = { "data-command": command, value: `${value}`, "aria-pressed": `${isOn}` };
    return element("button", attributes, ...inside);
  }

  /** Brings the chosen moment's button for another try into sight. */
  reveal() {
    const chosen = all(this.root, ".xds-moment:has([aria-pressed=true]) button");
    chosen.at(-1)?.scrollIntoView({ block: "nearest" });
  }
}
