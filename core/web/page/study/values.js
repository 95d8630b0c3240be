// What each move is worth to the side that plays it: on the board, and as a list.

import { element } from "../dom.js";

/**
 * @typedef {object} MoveValue
 * @property {string} text
 * @property {string} name
 * @property {string[]} places
 * @property {string} tag
 * @property {string} words
 * @property {boolean} isProved
 * @property {string} line The play expected after it.
 */

/**
 * @param {MoveValue} value
 * @param {MoveValue[]} values
 */
function look({ isProved, tag }, [best]) {
  return `${isProved ? "proved" : "estimated"} ${tag === best.tag ? "best" : ""}`;
}

/**
 * A place from which several moves start shows the best of them. Once a piece is chosen, its goals show theirs.
 * @param {MoveValue[]} values The best first.
 * @param {string | null} piece
 */
export function boardTags(values, piece) {
  /** @type {Map<string, {place: string, text: string, classes: string}>} */
  const tags = new Map();
  for (const value of values) {
    const place = piece ? value.places[0] === piece && value.places[1] : value.places[0];
    if (place && !tags.has(place)) tags.set(place, { place, text: value.tag, classes: look(value, values) });
  }
  return [...tags.values()];
}

/**
 * @param {MoveValue[]} values
 * @param {(text: string) => void} onPlay
 * @param {(text: string | null) => void} onHover
 */
export function valueRows(values, onPlay, onHover) {
  return values.map((value) => {
    const row = element(
      "button",
      { type: "button", class: "value-row", "data-id": `value ${value.text}` },
      element("b", {}, value.name),
      element("span", { class: `value-tag ${look(value, values)}`, "aria-hidden": "true" }, value.tag),
      element("span", "value-words", element("span", {}, value.words), element("small", {}, value.line)),
    );
    row.addEventListener("click", () => onPlay(value.text));
    row.addEventListener("pointerenter", ({ pointerType }) => pointerType === "touch" || onHover(value.text));
    row.addEventListener("pointerleave", () => onHover(null));
    return row;
  });
}
