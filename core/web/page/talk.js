// What stands beside a board: whose turn it is, what the last move did, and a reply's feedback.

import { openDialog } from "./dialogs.js";
import { button, element, sentence } from "./dom.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";

/** @typedef {import("./types.js").Feedback} Feedback */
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

/**
 * Whose turn it is, and the score, unless the stores of a sowing game show it already.
 * @param {Standing} standing
 * @param {import("./types.js").Still} still
 */
export function headline(standing, { turn, family }) {
  return [statusBadge(standing, turn), (standing.isOver || family !== "sowing") && scoreLine(standing)];
}

/**
 * What the last move did; the count, if the game is over or `isCounted`; and what binds the next move.
 * @param {import("./types.js").BoardView} board
 * @param {Standing | null} standing
 * @param {{isCounted?: boolean, comments?: string[]}} extras The comments are a record's, on the last move.
 */
export function narration({ story, constraint }, standing, { isCounted = false, comments = [] } = {}) {
  const count = standing && (standing.isOver || isCounted) ? standing.count : [];
  return [...story, ...comments, ...count, ...constraint].map(sentence);
}

/**
 * If a box is too small for its text, gives it a button that opens the whole text. Call it each time the box is filled.
 * @param {HTMLElement} box
 */
export function offerWholeText(box) {
  if (box.scrollHeight <= box.clientHeight + parseFloat(getComputedStyle(box).paddingBottom)) return;
  const open = button({ id: "read-all", icon: "expand", look: "round read-all" }, null, () => {
    const text = [...box.children].filter((child) => child !== open).map((child) => child.cloneNode(true));
    openDialog(label("page-story"), element("div", { class: "dialog-body whole-text", tabindex: "0", role: "group", "aria-label": label("page-story"), "data-read": "" }, text));
  });
  // Not as text, which would be read aloud with the box's own.
  open.ariaLabel = label("page-read-all");
  box.prepend(open);
}

/** @param {Pick<Feedback, "tone" | "heading" | "sentences"> | null} feedback */
export function feedbackCard(feedback) {
  if (!feedback || (!feedback.heading && feedback.sentences.length === 0)) return null;
  const { tone, heading, sentences } = feedback;
  const pictures = /** @type {const} */ ({ plain: "eye", right: "check", wrong: "close", refused: "close", hint: "hint" });
  const words = element("div", {}, heading && element("p", "feedback-heading", heading), sentences.map(sentence));
  return element("div", `feedback feedback-${tone}`, icon(pictures[tone]), words);
}

/**
 * A card that looks like a reply's feedback.
 * @param {Feedback["tone"]} tone
 * @param {string} heading
 * @param {string[]} sentences
 */
export function note(tone, heading, sentences = []) {
  return feedbackCard({ tone, heading, sentences });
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
