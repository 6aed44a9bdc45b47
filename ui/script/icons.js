// Line drawings in a box of 24, and dice, so that no font is needed.

/** In the order in which they are shown. */
export const TOOLS = {
  who: "M12 3a4 4 0 1 0 .01 0zM4 21a8 7 0 0 1 16 0",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  new_game: "M12 5v14M5 12h14",
  learn: "M12 4 2 9l10 5 10-5zM6 12v5q6 5 12 0v-5",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h5v4a3 3 0 1 1 0 4v5H4z",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  danger: "M12 3 22 20H2zM12 10v4M12 17v.1",
  skip: "M5 6l7 6-7 6M13 6l7 6-7 6",
  games: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11",
  rules: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1M12 2a10 10 0 1 0 .01 0z",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  look_back: "M12 2a10 10 0 1 0 .01 0zM12 7v5H7",
  review: "M10 3a7 7 0 1 0 .01 0zM15 15l6 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  resign: "M5 21V4h14l-3 4 3 4H5",
  players: "M8 5a3 3 0 1 0 .01 0zM2 20a6 6 0 0 1 12 0M17 5a3 3 0 0 1 0 6M18 15q4 1 4 5",
  real_dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  read_aloud: "M9 5a3.5 3.5 0 1 0 .01 0zM2 21a7 6 0 0 1 14 0M17 6q1.5 2.5 0 5M20 4q3 4.5 0 9",
  language: "M4 4h16v12h-9l-5 4v-4H4zM8 10h8",
  open: "M3 6h6l2 2h10v11H3z",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  more: "M4 7h16M4 12h16M4 17h16",
};

export const ARROWS = {
  first: "M17 6l-7 6 7 6M7 6v12",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M7 6l7 6-7 6M17 6v12",
};

/** The cells of a grid of three by three towards which a throw goes. @type {Record<Direction, string>} */
const DIRECTIONS = {
  back: "7",
  diagonal: "0268",
  horizontal: "35",
  vertical: "17",
  free: "01235678",
};

/** By face, which cells of a grid of three by three have a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {string} path */
export function icon(path) {
  return `<svg class="xds-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}

/** A die, which is blank for 0. @param {number} number */
export function face(number) {
  const pips = Array.from(PIPS[number], Number).map(
    (at) => `<circle cx="${10 + (at % 3) * 10}" cy="${10 + Math.floor(at / 3) * 10}" r="3.6"/>`,
  );
  return `<svg class="xds-die" viewBox="0 0 40 40" aria-hidden="true">${pips.join("")}</svg>`;
}

/** What a throw allows: a piece in the middle of a small board, and its dots. @param {Throw} thrown */
export function way({ direction, distance }) {
  const [far, side] = [distance ?? 3, 2 * (distance ?? 3) + 1];
  const squares = Array.from({ length: side ** 2 }, (_, at) =>
    at % 2 ? `M${(at % side) - far - 0.5} ${Math.floor(at / side) - far - 0.5}h1v1h-1z` : "",
  );
  const moves = Array.from(DIRECTIONS[direction], Number).map((at) => {
    const [x, y] = [far * ((at % 3) - 1), far * (Math.floor(at / 3) - 1)];
    return `<path d="M0 0L${x} ${y}" stroke="#1d7a4c" stroke-width=".2"/><circle cx="${x}" cy="${y}" r=".42" fill="#1d7a4c"/>`;
  });
  return `<svg class="xds-way" viewBox="${-side / 2} ${-side / 2} ${side} ${side}" aria-hidden="true">
    <path d="${squares.join("")}" fill="#dcc096"/>${moves.join("")}
    <circle r=".4" fill="#fff" stroke="#33281f" stroke-width=".14"/></svg>`;
}
