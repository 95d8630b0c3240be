// For a child who cannot read: what a question asks, as a small example with a finger that shows what to tap.

import { drawing } from "../dom.js";

/** @typedef {"landing" | "aim" | "again" | "againTwice" | "legal" | "board" | "game"} Task */

const SEEDS = [[], [[0, 0]], [[-7, 0], [7, 0]], [[-8, 5], [8, 5], [0, -8]]];

/** The middle of the nth place. @param {number} index */
const at = (index) => 34 + 62 * index;

/**
 * @param {number} index
 * @param {number} seeds
 */
function pit(index, seeds, look = "") {
  const heap = SEEDS[seeds].map(([x, y]) => `<circle class="seed" cx="${at(index) + x}" cy="${50 + y}" r="6"/>`);
  return `<circle class="hollow ${look}" cx="${at(index)}" cy="50" r="23"/>${heap.join("")}`;
}

/** @param {number} index */
const store = (index) => `<rect class="hollow" x="${at(index) - 23}" y="22" width="46" height="68" rx="22"/>`;

/** @param {number} count From the first place. */
const hops = (count) => Array.from({ length: count }, (_, index) => `<path class="hop" d="M${at(index) + 9} 24q22-26 44-2m1-12-1 12-12-1"/>`).join("");

/** Around their middle; but a finger starts at its tip. */
const SIGNS = {
  again: "M13 5A14 14 0 1 1 10-10m2-9 0 11-11-1",
  chosen: "M-11 0-3 9 12-10",
  refused: "M-12-12 12 12M12-12-12 12",
  pointer: "M-5 5a5 5 0 0 1 10 0v13a4 4 0 0 1 8 1 4 4 0 0 1 8 2 4 4 0 0 1 7 3v10q0 12-12 12H4L-15 28q3-7 10 1z",
};

/**
 * @param {keyof typeof SIGNS} name
 * @param {number} x
 * @param {number} y
 */
const sign = (name, x, y) => `<g transform="translate(${x} ${y})"><path class="sign ${name}" d="${SIGNS[name]}"/></g>`;

/** @param {number} index */
const finger = (index) => sign("pointer", at(index), 57);

const aimAtStore = pit(0, 2) + pit(1, 0) + store(2) + hops(2) + finger(0);

/** @type {Record<Task, string>} */
const PICTURES = {
  landing: pit(0, 3, "ringed") + pit(1, 0) + pit(2, 0) + pit(3, 0) + hops(3) + finger(3),
  aim: pit(0, 3) + pit(1, 0) + pit(2, 0) + pit(3, 0, "ringed") + hops(3) + finger(0),
  again: aimAtStore + sign("again", at(3), 54),
  againTwice: aimAtStore + sign("again", at(3) - 6, 32) + sign("again", at(3) + 6, 76),
  legal: pit(0, 2) + pit(1, 0) + pit(2, 3) + pit(3, 1) + sign("refused", at(1), 50) + [0, 2, 3].map((index) => sign("chosen", at(index), 13) + finger(index)).join(""),
  board:
    pit(0, 2, "ringed") + pit(1, 0) + pit(2, 0) + hops(2) +
    `<path class="hop" d="M${at(0) - 9} 91a9 9 0 1 0 18 0 9 9 0 0 0-18 0m-2 10 22-20M${at(1) - 9} 91h18m-9-9v18M${at(2) - 9} 91h18m-9-9v18"/>` + sign("chosen", at(3), 54),
  game: aimAtStore + `<path class="cup" transform="translate(${at(3) - 26} 28) scale(2.2)" d="M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5.5 4.3 5.5M17 6h4c0 4-2 5.5-4.3 5.5M12 15v5m-4 0h8"/>`,
};

/** The question's own words say the same to a screen reader. @param {Task} task */
export function pictogram(task) {
  const made = drawing(`<svg viewBox="0 0 254 106" aria-hidden="true">${PICTURES[task]}</svg>`);
  made.classList.add("pictogram");
  made.dataset.task = task;
  return made;
}
