// The board as a page of its own: it carries the messages, and follows the browser's Back.

import { Board } from "../../ui/script/board.js";
import { writeKey } from "../../ui/script/store.js";
import { isUnkept, readStored, writeStored } from "./storage.js";
import { Server } from "./worker.js";

const server = new Server(document.querySelector("#wasm")?.textContent ?? "");
const spoken = navigator.languages.find((tag) => /^(en|pt)\b/.test(tag)) ?? "en";
let queue = Promise.resolve();
let isReviewWanted = false;
let isReviewRunning = false;
/** The start screen of a first visit is the page itself, and Back leaves it. */
let baseDepth = 0;
/** The entry of the history that is shown, counted from the page's own. */
let entry = history.state?.depth ?? 0;

/** @param {Message} message @returns {Promise<Reply>} */
async function carry(message) {
  const hello = { id: message.id, command: "hello" };
  const before = readStored();
  before.language ??= spoken;
  isReviewRunning = message.command === "review" && isReviewWanted;
  const isDropped = message.command === "review" && !isReviewWanted;
  const served = await server.call(before, isDropped ? hello : message);
  isReviewRunning = false;
  if (!served) return carry(hello);
  if (served.error && message.command === "hello") throw new Error(served.error);
  if (served.error) return { ...(await carry(hello)), failure: served.error };
  // Another tab has changed the game meanwhile, so the message is for the game as it is now.
  if (readStored().session !== before.session) return carry(message);
  writeStored(before, served.stored);
  return { ...served.reply, is_unkept: isUnkept(), damaged: served.stored.damaged };
}

/** @param {unknown} error */
function giveUp(error) {
  document.body.prepend(
    `This browser cannot run the game. Este navegador não consegue rodar o jogo. (${error})`,
  );
}

/** Each layer that is open has an entry in the history. @param {number} layers */
function followDepth(layers) {
  baseDepth = Math.min(baseDepth, layers);
  while (entry < layers - baseDepth) history.pushState({ depth: ++entry }, "");
}

/** @param {Reply} first */
function showBoard(first) {
  const board = new Board(
    {
      post(message) {
        isReviewWanted ||= message.command === "review";
        /** Even a message that fails is answered, or Save would wait. @param {unknown} error */
        const failed = (error) => ({ id: message.id, scene: board.scene, failure: String(error) });
        queue = queue.then(() => carry(message).catch(failed).then(receive).catch(giveUp));
      },
      cancelReview() {
        isReviewWanted = false;
        if (isReviewRunning) server.drop();
      },
      forgetDamaged: () => writeKey("damaged", ""),
      onDepth: followDepth,
      shelfNote: "shelf_limit",
    },
    first,
  );
  /** @param {Reply} reply */
  const receive = (reply) => {
    document.documentElement.lang = reply.scene.language;
    board.receive(reply);
  };
  document.body.append(board.root);
  addEventListener("storage", () => board.greet());
  addEventListener("popstate", () => {
    const before = entry;
    entry = history.state?.depth ?? 0;
    const closed = board.layers.stack[baseDepth + entry];
    if (closed) board.layers.close(closed.name);
    // Back passes over an entry whose layer was closed by a button.
    else if (entry < before) history.back();
  });
  addEventListener("beforeunload", (event) => {
    if (isUnkept() && board.scene.steps > 0) event.preventDefault();
  });
  if (first.scene.revision === 0) {
    baseDepth = 1;
    board.openForm("play");
  }
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => document.documentElement.classList.toggle("dark", dark.matches);
dark.dispatchEvent(new Event("change"));
carry({ id: 0, command: "hello" }).then(showBoard).catch(giveUp);
