// The board as a page of its own: it follows the system's theme and the browser's Back.

import "xadrez-sorte/board";

const [board] = document.getElementsByTagName("xadrez-sorte-board");
let screens = 0;
/** The entry of the history that is shown, counted from the page's own. */
let entry = history.state?.depth ?? 0;

// Each screen that is open has an entry in the history.
board.addEventListener("screens", ({ detail }) => {
  screens = detail;
  while (entry < screens) history.pushState({ depth: ++entry }, "");
});
addEventListener("popstate", () => {
  const before = entry;
  entry = history.state?.depth ?? 0;
  if (entry < screens) board.closeScreens(entry);
  // Back passes over an entry whose screen was closed by a button.
  else if (entry < before) history.back();
});

board.addEventListener("language", ({ detail }) => (document.documentElement.lang = detail));

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => board.setAttribute("theme", dark.matches ? "dark" : "light");
dark.dispatchEvent(new Event("change"));
