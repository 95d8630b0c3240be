// The cards that menus are made of, and the stars that a lesson has earned.

import { element, lazyDrawing, link } from "./dom.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";

/** @typedef {{name: string, title: string, home?: string | null, icon?: string | null}} GameCard */
/** `name` and `about` are the ids of labels. @typedef {{address: string, picture: import("./icons.js").IconName, name: string, about: string}} Tool */

/**
 * A part of a screen, on a card of its own.
 * @param {string | null} heading
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function card(heading, ...children) {
  return element("section", "chapter", heading && element("h2", {}, heading), ...children);
}

/**
 * Games to choose from, under a heading; nothing if there are none.
 * @param {string} heading A label's id.
 * @param {GameCard[]} games
 * @param {string} screen Where choosing one leads.
 */
export function gameCards(heading, games, screen) {
  const gameCard = (/** @type {GameCard} */ { name, title, home, icon: picture }) =>
    link(`/${screen}/${name}`, "game-card", lazyDrawing(picture ?? null), element("span", "game-name", title, home && element("span", "game-home", home)));
  return games.length > 0 ? [element("h2", {}, label(heading)), element("div", "game-cards", games.map(gameCard))] : [];
}

/**
 * A screen of large cards, each of which leads to a tool.
 * @param {import("./types.js").Context} context
 * @param {[title: string, back: string]} heading The id of its title, and the address that its back button leads to.
 * @param {Tool[]} tools
 * @param {HTMLElement} [below]
 * @returns {import("./types.js").Screen<null>}
 */
export function toolMenu(context, [title, back], tools, below) {
  const cards = tools.map(({ address, picture, name, about }) =>
    link(address, "game-card desk-card", icon(picture), element("span", "game-name", label(name), element("small", {}, label(about)))),
  );
  context.entitle(label(title), back);
  const sheet = element("div", { class: "sheet", "data-read": "" }, element("div", `game-cards ${tools.length > 6 ? "many" : ""}`, cards), below);
  return { name: "none", element: sheet, opening: { kind: "look" }, show() {} };
}

/** @param {number} earned From 1 to 3. */
export function starRow(earned) {
  const stars = [1, 2, 3].map((rank) => element("span", rank <= earned ? "earned" : "unearned", icon("star")));
  return element("span", { class: "stars", role: "img", "aria-label": label(["page-one-star", "page-two-stars", "page-three-stars"][earned - 1]) }, stars);
}
