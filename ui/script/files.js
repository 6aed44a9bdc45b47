// Files and paper: reading, saving and printing.

import { element } from "./dom.js";

/** @typedef {import("./words.js").Words} Words */

/** More than a browser can store, so a family's file opens; and what Jupyter can carry. */
export const LARGEST_FILE = 6 << 20;

const SHEET_STYLE = `@page { margin: 12mm }
  body { font: 10pt/1.3 sans-serif } h1 { font-size: 16pt } svg { width: 75mm; height: auto }
  ol { columns: 42mm; padding: 0; list-style-position: inside }`;

/** Today's date in local time, as "2026-12-29". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {File} file */
export async function readBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * A name that any file system takes, such as "Turma A x Turma B 2026-12-29".
 * @param {Heading} heading
 * @param {Words} words
 */
export function fileName(heading, words) {
  const name = `${words.match(heading).replace(" × ", " x ")} ${heading.date ?? today()}`;
  return name
    .replace(/[/.]/g, "-")
    .replace(/[^\p{L}\p{M}\p{N} -]/gu, "")
    .replace(/ +/g, " ")
    .trim();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  // Given a text type, some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Heading} heading @param {Words} words */
function titleOf(heading, words) {
  return [words.match(heading), heading.date].filter(Boolean).join(", ");
}

/**
 * Prints a review's page, which the core made, and adds who played and when.
 * @type {(page: string, heading: Heading, words: Words) => void}
 */
export function printReview(page, heading, words) {
  printPage(page, (body) => body.append(element("small", {}, titleOf(heading, words))));
}

/** @type {(sheet: Sheet, scene: Scene, words: Words) => void} */
export function printSheet({ svg, turns, mistake }, { heading, rules }, words) {
  const house = words.houseRules(rules);
  printPage(`<!doctype html><style>${SHEET_STYLE}</style>${svg}`, (body) => {
    body.ownerDocument.title = titleOf(heading, words);
    body.prepend(element("h1", {}, titleOf(heading, words)), element("p", {}, house));
    const list = body.appendChild(element("ol", {}));
    for (const turn of turns) list.append(element("li", {}, turn));
    if (mistake) body.append(element("p", {}, words.say("unread", words.pick(mistake))));
  });
}

/** @param {string} page @param {(body: HTMLElement) => void} finish */
function printPage(page, finish) {
  document.querySelector("iframe.xds-paper")?.remove();
  const style = "position: fixed; width: 0; height: 0; border: 0";
  const frame = element("iframe", { class: "xds-paper", style, tabindex: "-1", srcdoc: page });
  frame.addEventListener("load", () => {
    if (frame.contentDocument) finish(frame.contentDocument.body);
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
