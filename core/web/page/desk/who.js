// Who is at the screen: a child, or a pair, taps their name.

import { button, element, fill, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";
import { ask, badge, nameButton } from "./parts.js";

/**
 * @typedef {object} Seat
 * @property {string | null} names
 * @property {number[]} badges
 * @property {Record<string, number | undefined>} stars By the lesson's name.
 * @property {{text: string, address: string} | null} unfinished
 * @property {import("./troubles.js").Troubles[]} troubles
 */

/**
 * Shows who is at the screen, and leads to the names.
 * @param {Seat | null} seat Null when there is no class.
 */
export function seatButton(seat) {
  if (!seat) return null;
  if (!seat.names) return link("/who", "button large wide seat", icon("one"), label("page-who"));
  return link("/who", "button large wide seat", seat.badges.map(badge), element("span", "seat-names", seat.names), element("small", {}, label("page-who-change")));
}

/**
 * It always starts with nobody chosen, so that the next child does not become the last one's partner.
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<{children: import("./parts.js").Tag[]}>}
 */
export function who(context) {
  const sheet = element("div", { class: "sheet who", "data-read": "" });
  /** @type {string[]} */
  let chosen = [];

  /**
   * @param {{children: import("./parts.js").Tag[]}} view
   * @param {import("../types.js").Feedback | null} feedback
   */
  function show(view, feedback) {
    if (feedback) return context.go("/");
    context.entitle(label("page-who"), "/");
    const toggle = (/** @type {string} */ id) => () => {
      chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen.slice(0, 1), id];
      show(view, null);
    };
    const seat = (/** @type {string[]} */ children) => () => ask(context, { do: "seat", children });
    fill(
      sheet,
      element("h2", {}, label("page-who-ask")),
      element("div", "name-tags large", view.children.map((child) => nameButton(child, chosen.includes(child.id), toggle(child.id)))),
      element(
        "div",
        "buttons desk-foot",
        button({ id: "nobody", look: "large" }, label("page-who-nobody"), seat([])),
        button({ id: "seat", icon: "play", look: "primary large", disabled: chosen.length === 0 }, label("page-who-go"), seat(chosen)),
      ),
    );
  }

  return { name: "desk", element: sheet, opening: { kind: "look" }, details: () => ({ desk: { at: "who" } }), show };
}
