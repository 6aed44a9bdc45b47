// The board as an anywidget: it carries the messages, and shares the keyboard with the notebook.

import { Board } from "../../ui/script/board.js";
import { element } from "../../ui/script/dom.js";
import { isBoardsKey } from "../../ui/script/keys.js";
import { Store } from "../../ui/script/store.js";

const PATIENCE_MS = 4000;
/** Without this, a board in an HBox would not shrink to fit. */
const SHRINK = "div:has(> .xds) { min-width: 300px }";

/**
 * If a script takes over two seconds to load, as on a busy machine, anywidget still runs it but
 * drops all that Python sends from then on. This passes those messages straight to the handler of
 * the Jupyter widget model that anywidget's model extends.
 *
 * @param {any} model
 */
async function listenHoweverLate(model) {
  const own = await model.widget_manager?.get_model(model.get("_name"));
  const handle = own && Object.getPrototypeOf(Object.getPrototypeOf(own))._handle_comm_msg;
  if (handle) own.comm?.on_msg(handle.bind(own));
}

/** @param {{model: any, el: HTMLElement}} widget */
async function render({ model, el }) {
  // This fails in an exported page, which has no widget model and no kernel to listen to.
  await listenHoweverLate(model).catch(() => {});
  const store = new Store();
  /** The family that the kernel has. It is sent ours if another board has changed that. */
  let known = "?";
  let sent = "";
  const board = new Board(
    {
      post(message) {
        sent = store.read("family") ?? "";
        model.send(sent === known ? message : { ...message, family: sent });
        known = sent;
      },
      get isFamilyUnkept() {
        return store.isOnlyInTab("family");
      },
      patience: PATIENCE_MS,
      shelfNote: "shelf_in_kernel",
    },
    model.get("_reply"),
  );
  const receive = () => {
    const reply = model.get("_reply");
    known = JSON.stringify(reply.family);
    // Only a change of ours is stored: any other family may be older, or another browser's.
    const isOurs = board.line.unanswered.some((it) => it.id === reply.id);
    if (isOurs && known !== sent) store.write("family", known);
    board.receive(reply);
  };
  /**
   * JupyterLab takes key presses as its own shortcuts, unless this attribute is set.
   * @param {KeyboardEvent} event
   */
  const claim = (event) =>
    board.root.toggleAttribute("data-lm-suppress-shortcuts", isBoardsKey(event));
  // JupyterLab puts an SVG into the address of an <img>.
  const name = model.get("_name");
  const hideStill = `#${name}, img[src*="${name}"] { display: none !important }`;
  el.append(board.root, element("style", {}, hideStill, SHRINK));
  addEventListener("keydown", claim, true);
  model.on("change:_reply", receive);
  return () => {
    removeEventListener("keydown", claim, true);
    model.off("change:_reply", receive);
    board.stop();
  };
}

export default { render };
