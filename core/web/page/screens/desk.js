// The leader's desk: the way to each tool of a week of games.

import { element, fill, link } from "../dom.js";
import { icon } from "../icons.js";
import { label } from "../labels.js";

/** @type {{address: string, picture: import("../icons.js").IconName, name: string, about: string}[]} */
const TOOLS = [
  { address: "/class", picture: "two", name: "page-desk-class", about: "page-desk-class-about" },
  { address: "/tournament", picture: "trophy", name: "page-desk-tournament", about: "page-desk-tournament-about" },
  { address: "/print", picture: "print", name: "page-desk-print", about: "page-desk-print-about" },
  { address: "/dispute", picture: "scales", name: "page-desk-dispute", about: "page-desk-dispute-about" },
  { address: "/invent", picture: "hint", name: "page-desk-invent", about: "page-desk-invent-about" },
  { address: "/write", picture: "pencil", name: "page-desk-write", about: "page-desk-write-about" },
];

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Screen<null>}
 */
export function desk(context) {
  const sheet = element("div", { class: "sheet", "data-read": "" });
  const cards = TOOLS.map(({ address, picture, name, about }) =>
    link(address, "game-card desk-card", icon(picture), element("span", "game-name", label(name), element("small", {}, label(about)))),
  );
  context.entitle(label("page-desk"), "/");
  fill(sheet, element("div", "game-cards", cards));
  return { name: "none", element: sheet, opening: { kind: "look" }, show() {} };
}
