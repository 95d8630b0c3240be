// What stands beside a board: whose turn it is, how a game ended, and a reply's feedback.

import { element, sentence } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./types.js").Standing} Standing */

/**
 * @param {Standing} standing
 * @param {0 | 1 | null} turn
 */
export function statusBadge({ status, isOver, winner, isComputersTurn }, turn) {
  const side = isOver ? winner : turn;
  const picture = isOver ? (winner === null ? "two" : "trophy") : isComputersTurn ? "robot" : "one";
  return element("p", `status side-${side} ${isComputersTurn ? "thinking" : ""}`, icon(picture), status);
}

/**
 * Who plays the move that is being shown.
 * @param {Standing} standing
 * @param {0 | 1} mover
 */
export function moverBadge({ players }, mover) {
  const { name, isComputer } = players[mover];
  return element("p", { class: `status side-${mover}`, "aria-hidden": "true" }, icon(isComputer ? "robot" : "one"), `${name}…`);
}

/** @param {Standing} standing */
export function scoreLine({ players }) {
  const entry = (/** @type {Standing["players"][0]} */ { name, score, isComputer }, /** @type {number} */ side) =>
    element("span", `score side-${side}`, icon(isComputer ? "robot" : "one"), `${name} `, element("b", {}, String(score)));
  return players[0].score === null ? null : element("p", "scores", players.map(entry));
}

/** @param {import("./types.js").Feedback | null} feedback */
export function feedbackCard(feedback) {
  if (!feedback || (!feedback.heading && feedback.sentences.length === 0)) return null;
  const { tone, heading, sentences } = feedback;
  const pictures = /** @type {const} */ ({ plain: "eye", right: "check", wrong: "close", refused: "close", hint: "hint" });
  const words = element("div", {}, heading && element("p", "feedback-heading", heading), sentences.map(sentence));
  return element("div", `feedback feedback-${tone}`, icon(pictures[tone]), words);
}

/** Seeds that rain for a moment, for a win or a finished lesson. */
export function celebration() {
  const seeds = Array.from({ length: 28 }, (_, index) => {
    const seed = element("i");
    seed.style.setProperty("--left", `${(index * 37) % 100}%`);
    seed.style.setProperty("--hue", String((index * 67) % 360));
    seed.style.setProperty("--delay", `${(index * 53) % 900}ms`);
    return seed;
  });
  const rain = element("div", { class: "celebration", "aria-hidden": "true" }, seeds);
  setTimeout(() => rain.remove(), 3500);
  return rain;
}
