import { element } from "../../ui/script/dom.js";
import { Words } from "../../ui/script/words.js";

/** What stands in the board's place: a problem, or else an offer to take over from another tab. */
export function notice(language: string, problem: string | undefined, takeOver: () => void): Node {
  const words = new Words(language);
  const button = element("button", { class: "xds-go" }, words.say("take_over"));
  button.onclick = takeOver;
  const card = element(
    "section",
    { class: "xds-question xds-scrolls" },
    element("p", { role: "alert" }, problem ?? words.say("elsewhere")),
    !problem && element("div", { class: "xds-row" }, button),
  );
  const screen = element("div", { class: "xds-screen" }, card);
  return element("div", { class: "xds xds-notice", part: "board", lang: language }, screen);
}
