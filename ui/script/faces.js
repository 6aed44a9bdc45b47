// The computer's levels, as animals in a box of 40. `words.js` has their names.

/** @type {(fill: string, path: string) => string} */
const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;
/** @type {(fill: string, x: number, y: number, radius: number) => string} */
const disc = (fill, x, y, radius) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;
/** @type {(y: number, apart: number) => string} */
const eyes = (y, apart) =>
  disc("#33281f", 20 - apart, y, 1.4) + disc("#33281f", 20 + apart, y, 1.4);

const ANIMALS = [
  [
    shape("#ffd95e", "M17 9l-2-6 5 3 3-5 1 8z"),
    disc("#ffd95e", 20, 23, 15),
    shape("#f28c28", "M15 25l5-3 5 3-5 5z"),
    eyes(19, 6),
  ],
  [
    shape("#f3e4e4", "M12 20C6 2 15-4 18 16h4C25-4 34 2 28 20z"),
    disc("#fff", 20, 26, 12),
    shape("#f08aa0", "M18 28h4l-2 2v3h-2.5h5H20v-3z"),
    eyes(24, 5),
  ],
  [
    shape("#a9b0b8", "M6 20V4l11 6h6l11-6v16z"),
    disc("#a9b0b8", 20, 23, 14),
    shape("#f08aa0", "M18 25h4l-2 3zM1 24l11 2m0 2-10 3M39 24l-11 2m0 2 10 3"),
    eyes(20, 6),
  ],
  [
    shape("#ee7f2d", "M5 3l10 8h10l10-8 2 20-17 14L3 23z"),
    shape("#fff", "M3 23q13 0 17 13 4-13 17-13L20 37z"),
    disc("#33281f", 20, 35, 2),
    eyes(20, 7),
  ],
  [
    shape("#9a6b43", "M5 4l9 5h12l9-5v20c0 18-30 18-30 0z"),
    disc("#fff", 13, 19, 6.5),
    disc("#fff", 27, 19, 6.5),
    shape("#ffd95e", "M17 25h6l-3 6z"),
    eyes(19, 7),
  ],
  [
    shape(
      "#b85c1c",
      "M20 1l5 4 7-1 1 7 6 4-3 6 3 6-6 3-1 7-7-1-5 3-5-3-7 1-1-7-6-3 3-6-3-6 6-4 1-7 7 1z",
    ),
    disc("#f5c063", 20, 21, 11),
    shape("#33281f", "M18 23h4l-2 2v2l3 1.5L20 27l-3 1.5 3-1.5v-2z"),
    eyes(18, 4.5),
  ],
];

/** @param {number} level */
export function animal(level) {
  return `<svg class="xds-animal" viewBox="0 0 40 40" aria-hidden="true">${ANIMALS[level].join("")}</svg>`;
}
